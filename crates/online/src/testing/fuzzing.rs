//! What must hold for any packets. The target in `fuzz/` calls this.

use std::sync::LazyLock;

use super::network::{Delay, Network};
use crate::message::{Message, VERSION};
use crate::{Event, Intent};

/// A match of three that is about to take its first step.
static START: LazyLock<Network> = LazyLock::new(|| {
    let mut network = Network::with_people(3, Delay { one_way: 20, jitter: 0 }, 1);
    network.act(0, Intent::Start);
    network.run(2_000);
    network
});

/// Each line of `data` is a packet, without its version, that one device sends to both others. The
/// first byte says whether that is the host or a guest.
///
/// # Panics
///
/// If a room does, or a guest's packets disturb the other two.
pub fn fuzz_packets(data: &[u8]) {
    let Some((first, lines)) = data.split_first() else { return };
    let (sender, others) = if first % 2 == 0 { (0, [1, 2]) } else { (2, [0, 1]) };
    let mut network = START.clone();
    for line in lines.split(|&byte| byte == b'\n').take(8) {
        let packet = [&[VERSION], line].concat();
        if let Ok(message) = Message::decode(&packet) {
            assert_eq!(Message::decode(&message.encode()), Ok(message));
        }
        others.into_iter().for_each(|to| network.send(sender, to, packet.clone()));
        network.run(30);
    }
    network.run(1_000);

    let [a, b] = others.map(|index| &network.nodes[index]);
    for room in [&a.room, &b.room] {
        let _ = (room.status(), room.suggested_speed(), room.has_poor_connection(a.room.me()));
        if let Some(session) = room.session() {
            assert_eq!(session.replay().play().unwrap().board(), session.confirmed().board());
        }
    }
    if sender != 0 {
        assert!(a.room.is_host() && b.room.host() == Some(a.room.me()));
        assert!(!b.events.contains(&Event::MatchResumed));
        let [of_host, of_guest] = [a, b].map(|node| node.room.session().unwrap().replay());
        assert!(of_guest.steps() > 0 && of_host.continues(of_guest));
    }
}

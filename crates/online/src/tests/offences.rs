//! A peer that breaks a rule is dropped, and the others play on.

use super::{count, id, match_of, room_of, session};
use crate::message::{MAX_PACKET_BYTES, Message, VERSION};
use crate::rollback::{Moves, SeatTurn, Step, Turn};
use crate::testing::{Network, fuzz_packets};
use crate::{Emote, Event, Failure, Input, Intent, Offence, Profile, Status, Ticket};

fn has_dropped(network: &Network, index: usize, offence: Offence) -> bool {
    count(network, index, |event| matches!(event, Event::Dropped(_, it) if *it == offence)) == 1
}

#[test]
fn a_guest_who_breaks_a_rule_harms_nobody_else() {
    let start = match_of(3);
    let match_tag = session(&start, 0).lineup().tag();
    let turn =
        |seat| Message::Turn(SeatTurn { match_tag, round: 0, step: 9, seat, turn: Turn::Straight });
    for (packets, offence) in [
        (vec![vec![]], Offence::Malformed),
        (vec![vec![VERSION, 200]], Offence::Malformed),
        (vec![[Message::Leave.encode(), vec![0]].concat()], Offence::Malformed),
        (vec![vec![VERSION; MAX_PACKET_BYTES + 1]], Offence::Malformed),
        (vec![turn(1).encode()], Offence::WrongSeat),
        (vec![turn(200).encode()], Offence::WrongSeat),
        (vec![Message::Emote(Emote::Wow).encode(); 1_100], Offence::Flood),
        (vec![Message::Profile(Profile::default()).encode(); 1_100], Offence::Flood),
    ] {
        let mut network = start.clone();
        for packet in packets {
            (0..2).for_each(|to| network.send(2, to, packet.clone()));
        }
        network.run(1_000);
        assert!((0..2).all(|index| has_dropped(&network, index, offence)), "{offence:?}");
        assert_eq!(network.nodes[2].room.status(), Status::Failed(Failure::Dropped));
        assert_eq!(network.nodes[1].room.host(), Some(id(&network, 0)));
        assert!(session(&network, 1).replay().steps() >= session(&start, 1).replay().steps() + 6);
    }
}

#[test]
fn only_the_host_is_believed() {
    let mut network = match_of(3);
    let step = Step { moves: Moves::default(), hash: 0, next: Default::default() };
    let mut lobby = network.nodes[0].room.lobby().unwrap().clone();
    lobby.is_locked = true;
    for message in [Message::Step(step), Message::Lobby(lobby), Message::Refused(Failure::Full)] {
        network.send(2, 1, message.encode());
    }
    network.run(500);
    assert_eq!(network.nodes[1].room.status(), Status::Connected);
    assert_eq!(network.nodes[1].room.lobby(), network.nodes[0].room.lobby());
}

#[test]
fn a_host_cannot_forge_a_position_or_a_players_turn() {
    for (is_by_rival, offence) in [(true, Offence::OutOfSync), (false, Offence::ForgedTurn)] {
        let mut network = room_of(3);
        network.act(0, Intent::Start);
        network.run(500);
        let mut moves = Moves::default();
        (0..3).for_each(|seat| moves.set(seat, engine::Direction::Up, is_by_rival));
        let step = Message::Step(Step { moves, hash: 0, next: Default::default() });
        (1..3).for_each(|to| network.send(0, to, step.encode()));
        network.run(1_000);

        let host = network.nodes[1].room.host();
        assert!(host.is_some_and(|host| host != id(&network, 0)));
        for index in 1..3 {
            assert!(has_dropped(&network, index, offence));
            assert_eq!(session(&network, index).replay().steps(), 0);
        }
    }
}

#[test]
fn a_proof_is_no_use_on_another_channel() {
    let mut network = room_of(1);
    let proof = Ticket::new([1; 32]).prove(&"owner".into(), &"thief".into());
    assert!(proof.check(&"owner".into(), &"thief".into()).is_some());
    network.give(0, Input::Arrived("thief".into()));
    network.give(0, Input::Received("thief".into(), Message::Hello { proof, age: 0 }.encode()));
    assert!(has_dropped(&network, 0, Offence::BadProof));
}

#[test]
fn damaged_packets_upset_no_room() {
    let mut network = room_of(1);
    for _ in 0..100 {
        let mut data = vec![network.random(2) as u8, network.random(12) as u8];
        data.extend((0..network.random(10)).map(|_| network.random(3) as u8));
        fuzz_packets(&data);
    }
}

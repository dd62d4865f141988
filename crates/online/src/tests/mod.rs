//! Rooms are tested whole, on the simulated network.

mod codes;
mod failures;
mod lobbies;
mod matches;
mod offences;
mod reloads;
mod returns;
mod versions;

use engine::{Skill, Speed};

use crate::testing::{Delay, Network, Tally, simulate};
use crate::{Event, Intent, MemberId, Session, Settings};

const DELAY: Delay = Delay { one_way: 50, jitter: 10 };

fn room_of(people: usize) -> Network {
    Network::with_people(people, DELAY, 1)
}

/// A match that is a few steps into its first round.
fn match_of(people: usize) -> Network {
    let mut network = room_of(people);
    network.act(0, Intent::Start);
    network.run(2_600);
    network
}

fn settings(step_millis: u16, rivals: usize) -> Settings {
    let setup = Settings::default().rules().with_speed(Speed::Millis(step_millis));
    Settings::new(engine::Rules::new(setup).unwrap(), rivals, Skill::Easy).unwrap()
}

fn session(network: &Network, index: usize) -> &Session {
    network.nodes[index].room.session().unwrap()
}

fn id(network: &Network, index: usize) -> MemberId {
    network.nodes[index].room.me()
}

fn count(network: &Network, index: usize, is_wanted: impl Fn(&Event) -> bool) -> usize {
    network.nodes[index].events.iter().filter(|event| is_wanted(event)).count()
}

/// Everyone but `winner` goes straight on until the match is over.
fn finish(network: &mut Network, winner: usize) {
    network.nodes.iter_mut().enumerate().for_each(|(index, node)| node.steers = index == winner);
    assert!(network.run_until(300_000, |network| session(network, winner).is_over()));
    network.run(1_000);
}

#[test]
fn devices_on_a_bad_network_confirm_the_same_match() {
    let mut tally = Tally::default();
    (0..6).for_each(|seed| simulate(seed, &mut tally));
    let Tally { stalls, freezes, absences, dropouts, reloads, host_changes, .. } = tally;
    assert!(![stalls, freezes, absences, dropouts, reloads, host_changes].contains(&0));
}

//! A room outlives its pages, and one code ends up with one host.

use super::{count, finish, id, match_of, room_of, session, settings};
use crate::testing::Network;
use crate::{Event, Intent, Room};

/// Everyone is in one room, and this gives its host.
#[track_caller]
fn only_host(network: &Network) -> usize {
    let host = network.nodes.iter().position(|node| node.room.is_host()).unwrap();
    for node in &network.nodes {
        assert_eq!(node.room.host(), Some(id(network, host)));
        assert_eq!(node.room.lobby().unwrap().members().len(), network.nodes.len());
    }
    host
}

#[test]
fn a_host_who_reloads_between_matches_keeps_the_role_the_rules_and_the_lock() {
    for people in 1..=3 {
        let mut network = room_of(people);
        network.act(0, Intent::SetSettings(settings(200, 1)));
        network.act(0, Intent::SetLocked(true));
        network.reload(0, 0);
        network.run(5_000);
        network.connect(0);
        network.run(2_000);
        assert_eq!(only_host(&network), 0);
        let (last, host) = (people - 1, id(&network, 0));
        let lobby = network.nodes[last].room.lobby().unwrap();
        assert_eq!((lobby.settings(), lobby.is_locked()), (settings(200, 1), true));
        let is_other_host = |event: &Event| matches!(event, Event::HostChanged(id) if *id != host);
        assert_eq!(count(&network, last, is_other_host), 0);
    }
}

#[test]
fn a_guest_takes_over_from_a_host_who_stays_away_and_they_are_one_room_afterwards() {
    for people in 2..=3 {
        let mut network = room_of(people);
        network.reload(0, 0);
        network.run(10_000);
        assert!(network.nodes[1].room.host().is_some_and(|host| host != id(&network, 0)));
        network.connect(0);
        network.run(3_000);
        only_host(&network);
    }
}

#[test]
fn the_score_and_the_last_match_outlive_a_reload_of_everyone() {
    let mut network = match_of(2);
    finish(&mut network, 1);
    let replay = session(&network, 1).replay().clone();
    (0..2).for_each(|index| network.reload(index, 0));
    network.connect(0);
    network.run(2_000);
    assert_eq!((only_host(&network), session(&network, 1).replay()), (0, &replay));
    assert_eq!(network.nodes[1].room.lobby().unwrap().members()[1].wins, 1);
}

#[test]
fn a_room_opens_again_when_everyone_reloads_in_a_match() {
    let mut network = match_of(3);
    (0..3).for_each(|index| network.reload(index, 0));
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        network.connect_pair(a, b);
    }
    network.run(15_000);
    assert!(network.nodes[only_host(&network)].room.can_start());
}

#[test]
fn hosts_who_do_not_know_each_other_merge() {
    for (seed, people) in (0..4).flat_map(|seed| [(seed, 1), (seed, 2)]) {
        let mut network = Network::with_people(people, super::DELAY, seed);
        let other = network.add();
        network.open_page(other, 0, Room::create);
        network.connect(other);
        network.run(3_000);
        assert!(only_host(&network) == 0 || people == 1);
    }
}

#[test]
fn a_locked_room_does_not_join_a_stranger() {
    let mut network = room_of(2);
    let locked = network.add();
    network.open_page(locked, 0, Room::create);
    network.act(locked, Intent::SetLocked(true));
    network.connect(locked);
    network.run(3_000);
    assert!(network.nodes[locked].room.is_host() && network.nodes[0].room.is_host());
}

#[test]
fn a_damaged_memory_is_ignored() {
    let mut network = room_of(2);
    let memory = network.nodes[1].room.memory().unwrap();
    network.open_page(1, 0, |device, now| Room::rejoin(device, &memory[..memory.len() / 2], now));
    network.connect(1);
    network.run(2_000);
    assert_eq!(only_host(&network), 0);
}

#[test]
fn a_room_that_was_opened_again_gives_way_to_the_match_that_went_on() {
    let mut network = match_of(2);
    network.reload(0, 0);
    network.run(9_000);
    assert!(network.nodes.iter().all(|node| node.room.is_host()));
    network.connect(0);
    network.run(3_000);
    assert_eq!((only_host(&network), session(&network, 0).seat()), (1, Some(0)));
}

//! Each way of not getting in is told apart, within 15 seconds.

use super::{id, room_of};
use crate::message::VERSION;
use crate::testing::Network;
use crate::{Failure, Input, Intent, Status};

fn assert_fails(network: &mut Network, index: usize, failure: Failure) {
    network.run(15_000);
    assert_eq!(network.nodes[index].room.status(), Status::Failed(failure));
}

fn knock(network: &mut Network) -> usize {
    let index = network.add();
    network.connect(index);
    index
}

#[test]
fn nobody_is_there() {
    let mut network = room_of(1);
    let index = network.add();
    assert_fails(&mut network, index, Failure::NobodyThere);
}

#[test]
fn the_host_cannot_be_reached() {
    let mut network = room_of(2);
    let (by_guest, by_transport) = (network.add(), network.add());
    network.connect_pair(by_guest, 1);
    network.give(by_transport, Input::Unreachable);
    assert_fails(&mut network, by_guest, Failure::CannotConnect);
    assert_fails(&mut network, by_transport, Failure::CannotConnect);
}

#[test]
fn a_guest_who_loses_only_the_host_does_not_take_over() {
    let mut network = room_of(3);
    network.disconnect_pair(0, 2, 0);
    assert_fails(&mut network, 2, Failure::CannotConnect);
    assert_eq!(network.nodes[1].room.host(), Some(id(&network, 0)));
}

#[test]
fn the_versions_differ() {
    for (version, failure) in [(VERSION + 1, Failure::RoomIsNewer), (0, Failure::RoomIsOlder)] {
        let mut network = room_of(1);
        let index = network.add();
        network.give(index, Input::Arrived("other".into()));
        network.give(index, Input::Received("other".into(), vec![version, 9, 9]));
        assert_fails(&mut network, index, failure);
    }
}

#[test]
fn a_ninth_person_gets_in_only_once_someone_has_gone() {
    let mut network = room_of(8);
    let index = knock(&mut network);
    assert_fails(&mut network, index, Failure::Full);
    network.disconnect(7, 0);
    network.reload(index, 0);
    network.connect_pair(index, 0);
    network.run(2_000);
    assert_eq!(network.nodes[index].room.status(), Status::Connected);
}

#[test]
fn a_locked_room_lets_only_its_members_back_in() {
    let mut network = room_of(2);
    network.act(0, Intent::SetLocked(true));
    network.reload(1, 0);
    network.connect(1);
    let index = knock(&mut network);
    assert_fails(&mut network, index, Failure::Locked);
    assert_eq!(network.nodes[1].room.status(), Status::Connected);
}

#[test]
fn someone_who_is_removed_stays_out_under_the_next_host() {
    let mut network = room_of(3);
    network.act(0, Intent::Remove(id(&network, 2)));
    assert_fails(&mut network, 2, Failure::Removed);
    network.act(0, Intent::Leave);
    network.run(500);
    network.reload(2, 0);
    network.connect(2);
    assert_fails(&mut network, 2, Failure::Removed);
    assert_eq!(network.nodes[1].room.lobby().unwrap().members().len(), 1);
}

#[test]
fn a_second_tab_takes_the_place_of_the_first() {
    for first in [0, 1] {
        let mut network = room_of(2);
        let second = network.duplicate(first);
        assert_fails(&mut network, first, Failure::OpenedElsewhere);
        assert_eq!(network.nodes[second].room.status(), Status::Connected);
        assert_eq!(network.nodes[second].room.lobby().unwrap().members().len(), 2);
    }
}

//! Players and hosts who go, and come back.

use super::{count, finish, id, match_of, session};
use crate::testing::Network;
use crate::{Event, Failure, Intent, Status};

fn wait_for_stand_in(network: &mut Network, seat: usize, has_one: bool) {
    let is_so = |network: &Network| {
        let session = session(network, 0);
        let is_moving = session.confirmed().last_step().taken
            && session.confirmed().board().steps() > 0
            && session.confirmed().living(seat).is_some();
        is_moving && session.has_stand_in(seat) == has_one
    };
    assert!(network.run_until(if has_one { 1_000 } else { 60_000 }, is_so));
}

#[test]
fn a_rival_steers_for_a_player_until_they_are_back() {
    type Change = fn(&mut Network);
    let cases: [(Change, Change); 4] = [
        (|it| it.reload(1, 5_000), |it| it.connect(1)),
        (|it| it.disconnect(1, 5_000), |it| it.connect(1)),
        (|it| it.act(1, Intent::SetHidden(true)), |it| it.act(1, Intent::SetHidden(false))),
        (|it| it.act(1, Intent::SetBusy(true)), |it| it.act(1, Intent::SetBusy(false))),
    ];
    for (go, come_back) in cases {
        let mut network = match_of(2);
        go(&mut network);
        wait_for_stand_in(&mut network, 1, true);
        come_back(&mut network);
        wait_for_stand_in(&mut network, 1, false);
        assert_eq!(session(&network, 1).seat(), Some(1));
    }
}

#[test]
fn a_newcomer_does_not_get_the_snake_of_a_player_who_is_gone() {
    let mut network = match_of(2);
    network.disconnect(1, 0);
    let newcomer = network.add();
    network.connect_pair(newcomer, 0);
    network.run(1_500);
    assert_eq!(session(&network, newcomer).seat(), None);
}

#[test]
fn a_full_room_keeps_the_place_of_a_player_who_is_gone() {
    let mut network = match_of(8);
    network.disconnect(1, 0);
    let newcomer = network.add();
    network.connect_pair(newcomer, 0);
    network.run(2_000);
    assert_eq!(network.nodes[newcomer].room.status(), Status::Failed(Failure::Full));
}

#[test]
fn another_device_takes_over_in_mid_match_with_the_score() {
    let mut network = match_of(3);
    finish(&mut network, 1);
    network.act(0, Intent::Rematch);
    network.run(3_000);
    let before = session(&network, 1).replay().clone();
    network.disconnect(0, 5_000);
    network.run(3_000);

    let host = network.nodes[1].room.host();
    assert!(host.is_some_and(|host| host != id(&network, 0)));
    assert_eq!(network.nodes[2].room.host(), host);
    assert_eq!(network.nodes[0].room.status(), Status::Reconnecting);
    assert!(session(&network, 2).countdown().is_some());
    assert!(session(&network, 2).replay().continues(&before));
    assert_eq!(network.nodes[2].room.lobby().unwrap().member(id(&network, 1)).unwrap().wins, 1);

    network.connect(0);
    network.run(2_000);
    assert_eq!(network.nodes[0].room.host(), host);
}

#[test]
fn the_guest_with_the_most_steps_takes_over() {
    for (behind, ahead) in [(1, 2), (2, 1)] {
        let mut network = match_of(3);
        network.disconnect_pair(0, behind, 5_000);
        network.run(900);
        network.disconnect_pair(0, ahead, 0);
        assert!(network.run_until(3_000, |network| network.nodes[ahead].room.is_host()));
    }
}

#[test]
fn a_hidden_host_hands_over_in_a_match_but_not_in_the_lobby() {
    let mut network = match_of(2);
    network.act(0, Intent::SetHidden(true));
    network.run(600);
    assert!(network.nodes[1].room.is_host());

    network.act(0, Intent::SetHidden(false));
    network.act(1, Intent::Stop);
    network.act(1, Intent::SetHidden(true));
    network.run(5_000);
    assert!(network.nodes[1].room.is_host());
}

#[test]
fn a_result_waits_while_the_only_other_device_may_be_playing_on() {
    let mut network = match_of(2);
    network.nodes[0].steers = false;
    let is_last_round =
        |network: &Network| session(network, 0).confirmed().standings().wins[1] == 2;
    assert!(network.run_until(100_000, is_last_round));
    network.disconnect(1, 0);
    assert!(network.run_until(14_000, |network| session(network, 0).is_over()));
    let is_end = |event: &Event| matches!(event, Event::MatchEnded(_));
    assert_eq!(count(&network, 0, is_end), 0);
    network.run(15_000);
    assert_eq!(count(&network, 0, is_end), 1);
}

#[test]
fn a_busy_host_stays_the_host_and_the_match_waits_only_while_nobody_looks() {
    let mut network = match_of(2);
    network.act(0, Intent::SetBusy(true));
    wait_for_stand_in(&mut network, 0, true);

    network.act(1, Intent::SetBusy(true));
    network.run(500);
    let steps = session(&network, 1).confirmed().steps();
    network.run(3_000);
    assert_eq!(session(&network, 1).confirmed().steps(), steps);
    assert!(network.nodes.iter().all(|node| node.room.status() == Status::Connected));

    network.act(1, Intent::SetBusy(false));
    assert!(network.run_until(1_500, |network| session(network, 1).countdown().is_some()));
    assert_eq!(network.nodes[1].room.host(), Some(id(&network, 0)));
}

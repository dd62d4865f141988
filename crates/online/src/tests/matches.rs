//! Prediction and confirmation on a network that works.

use engine::Direction;

use super::{count, finish, match_of, room_of, session};
use crate::testing::{Delay, Measures, Network};
use crate::{Event, Intent};

#[test]
fn turns_land_where_they_were_seen_and_corrections_are_small() {
    for (one_way, most_cells) in [(50, 2), (150, 6)] {
        let mut measures = Measures::default();
        measures.add_match(3, Delay { one_way, jitter: 30 }, 1);
        assert!(measures.turns > 100 && measures.missed_turns == 0, "{measures:?}");
        assert!((1..=most_cells).contains(&measures.correction), "{measures:?}");
        assert!(measures.longest_step_millis < 150, "{measures:?}");
    }
}

#[test]
fn the_head_turns_at_the_press_and_turns_queue() {
    let mut network = room_of(2);
    network.nodes.iter_mut().for_each(|node| node.steers = false);
    network.act(0, Intent::Start);
    network.run(300);
    assert_eq!(session(&network, 1).countdown(), Some(3));
    network.run(2_000);
    assert_eq!(session(&network, 1).countdown(), None);
    network.act(1, Intent::Steer(Direction::Up));
    network.act(1, Intent::Steer(Direction::Right));
    assert_eq!(session(&network, 1).heading(), Some(Direction::Up));
    assert_eq!(session(&network, 1).final_heading(), Some(Direction::Right));
    network.run(400);
    assert_eq!(session(&network, 0).confirmed().living(1).unwrap().heading, Direction::Right);
}

#[test]
fn a_snake_stands_still_until_its_crash_is_confirmed() {
    let mut network = room_of(3);
    network.nodes[1].steers = false;
    network.act(0, Intent::Start);
    network.run(300);
    assert!(network.run_until(9_000, |network| session(network, 1).is_spared(1)));
    let is_out = |event: &Event| matches!(event, Event::Eliminated(1, _));
    assert!(session(&network, 1).predicted().living(1).is_some());
    assert_eq!(count(&network, 1, is_out), 0);

    network.run(300);
    assert!(session(&network, 1).predicted().living(1).is_none());
    assert_eq!(count(&network, 1, is_out), 1);
}

#[test]
fn devices_step_together_though_their_clocks_drift() {
    let mut network = room_of(2);
    network.nodes[1].clock_rate += 3_000;
    network.run(100_000);
    network.act(0, Intent::Start);
    network.run(300);
    let has_stepped = |network: &Network, index| session(network, index).predicted().steps() > 0;
    assert!(network.run_until(3_000, |it| has_stepped(it, 0) || has_stepped(it, 1)));
    assert!(network.run_until(25, |it| has_stepped(it, 0) && has_stepped(it, 1)));
}

#[test]
fn guests_who_cannot_reach_each_other_play_through_the_host() {
    let mut network = match_of(3);
    network.disconnect_pair(1, 2, 0);
    finish(&mut network, 1);
    assert_eq!(session(&network, 1).replay(), session(&network, 2).replay());
    let is_end = |event: &Event| matches!(event, Event::MatchEnded(_));
    assert!((0..3).all(|index| count(&network, index, is_end) == 1));
}

#[test]
fn a_match_that_nobody_steers_is_stopped() {
    let mut network = room_of(2);
    network.nodes.iter_mut().for_each(|node| node.steers = false);
    network.act(0, Intent::Start);
    assert!(network.run_until(200_000, |it| it.nodes[1].events.contains(&Event::MatchStopped)));
}

#[test]
fn the_winner_of_a_round_does_not_run_on_past_its_end_on_the_losers_screen() {
    let mut network = Network::with_people(2, Delay { one_way: 150, jitter: 0 }, 1);
    network.nodes.iter_mut().for_each(|node| node.steers = false);
    network.act(0, Intent::Start);
    network.run(1_000);
    network.act(1, Intent::Steer(Direction::Down));
    assert!(network.run_until(9_000, |network| session(network, 1).is_spared(1)));
    let head = |network: &Network| session(network, 1).predicted().living(0).unwrap().head().cell;
    let at_crash = head(&network);
    let is_judged = |network: &Network| session(network, 1).confirmed().standings().wins[0] == 1;
    network.run_until(1_000, |network| is_judged(network) || head(network) != at_crash);
    assert!(is_judged(&network));
}

#[test]
fn each_apple_counts_for_one_seat() {
    let mut network = match_of(2);
    assert!(network.run_until(600_000, |network| session(network, 0).is_over()));
    let session = session(&network, 0);
    let apples = [0, 1].map(|seat| session.apples_of(seat));
    assert!(!apples.contains(&0));
    assert_eq!(apples[0] + apples[1], session.confirmed().apples_eaten_by_players());
}

//! What the twists ask of the session.

use super::*;
use crate::game::Twist;

/// A tab that has played the twist's demonstration by key, up to a step that cannot be steered.
fn held_in_demo(name: &str) -> Tab {
    let demo = Twist::named(name).unwrap().demo();
    let mut tab = Tab::open(&format!("?{}&seed={}", Choice::fresh(demo.rules).query(), demo.seed));
    let mut moves = demo.moves();
    while !tab.game().board().is_held() {
        tab.go(&[moves.next().unwrap()]);
    }
    tab
}

#[test]
fn a_turn_pressed_on_a_bridge_is_taken_after_it() {
    let mut tab = held_in_demo("bridges");
    let way = tab.heading();
    tab.press(&[way.clockwise()]);
    assert_eq!(tab.heading(), way);
    assert_eq!(tab.next_steps(2), [way, way.clockwise()]);
}

#[test]
fn turns_pressed_in_a_stagger_are_forgotten_and_the_recording_stays_true() {
    let mut tab = held_in_demo("poison");
    assert_eq!(tab.announcement(), "Poisoned!");
    let way = tab.heading();
    tab.press(&[way.clockwise(), way, way.clockwise()]);
    tab.wait(6);
    assert_eq!(tab.run().final_heading(), tab.game().board().heading());
    assert_eq!(tab.replay().play().unwrap().board(), tab.game().board());
}

#[test]
fn the_player_finishes_zen_and_the_score_is_entered_once() {
    let mut tab = Tab::open("?twists=zen&seed=1");
    tab.eat(3);
    tab.apply(Intent::TogglePause);
    tab.apply(Intent::Finish);
    assert_eq!(tab.cover(), Some(Cover::Question(Question::Finish)));
    tab.apply(Intent::Confirm);
    assert_eq!(tab.announcement(), "You chose to stop. Score 4.");
    assert_eq!((tab.phase(), tab.top_score()), (Phase::Over, 4));

    let tab = tab.reload();
    assert_eq!((tab.phase(), tab.profile.unfinished().len()), (Phase::Ready, 0));
    assert_eq!(tab.profile.records(tab.choice()).best_runs().len(), 1);
}

#[test]
fn a_game_that_can_be_lost_cannot_be_finished() {
    let mut tab = Tab::open("?twists=wrap&seed=1");
    tab.eat(1);
    tab.apply(Intent::Finish);
    assert_eq!(tab.phase(), Phase::Playing);
}

#[test]
fn every_twist_resumes_and_rewinds_to_the_same_board() {
    for twist in Twist::all() {
        let mut tab = Tab::open(&format!("?speed=manual&twists={}&seed=1", twist.name()));
        tab.eat(5);
        let board = tab.game().board().clone();
        let mut tab = tab.reload();
        assert!(*tab.game().board() == board, "{twist:?}");

        tab.insist(Intent::ToggleHints);
        tab.apply(Intent::Suspend);
        tab.apply(Intent::Rewind);
        assert_eq!(tab.steps() + 5, board.steps(), "{twist:?}");
        assert!(tab.replay().play().unwrap().board() == tab.game().board(), "{twist:?}");
    }
}

#[test]
fn every_twist_can_be_raced_with_the_ghost_in_step() {
    for twist in Twist::all() {
        let mut friend = Tab::open(&format!("?speed=manual&twists={}&seed=1", twist.name()));
        friend.eat(5);
        let mut tab = Tab::open("");
        tab.race(&friend.code());
        tab.eat(5);
        let tab = tab.reload();
        assert!(tab.ghost().unwrap().board() == friend.game().board(), "{twist:?}");
    }
}

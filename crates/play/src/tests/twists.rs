//! What the twists ask of a run.

use engine::Twist;

use super::*;

/// A tab that has played the twist's demonstration by key, up to a step that cannot be steered.
fn held_in_demo(name: &str) -> Tab {
    let demo = Twist::named(name).unwrap().demo();
    let mut tab = Tab::open(&format!("?{}&seed={}", Source::fresh(demo.rules).query(), demo.seed));
    let mut moves = demo.moves();
    while !tab.game().board().is_forced() {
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
    assert_eq!(
        tab.run().final_heading(&tab.game().board().snakes()[0]),
        tab.game().board().heading()
    );
    assert_eq!(tab.replay().play().unwrap().board(), tab.game().board());
}

#[test]
fn the_player_finishes_zen_and_the_score_is_entered_once() {
    let mut tab = Tab::open("?twists=zen&seed=1");
    tab.eat(3);
    tab.apply(GameIntent::TogglePause);
    tab.apply(RunIntent::Finish);
    assert_eq!(tab.open_dialog(), Some(OpenDialog::Question(Question::Run(RunChange::Finish))));
    tab.apply(NavigationIntent::Confirm);
    assert_eq!(tab.announcement(), "You chose to stop. Score 4.");
    assert_eq!((tab.status(), tab.top_score()), (Status::Over, 4));

    let tab = tab.reload();
    assert_eq!((tab.status(), tab.parts.profile.unfinished().len()), (Status::Ready, 0));
    assert_eq!(tab.parts.profile.records(tab.source()).best_runs().len(), 1);
}

#[test]
fn a_game_that_can_be_lost_cannot_be_finished() {
    let mut tab = Tab::open("?twists=wrap&seed=1");
    tab.eat(1);
    tab.apply(RunIntent::Finish);
    assert_eq!(tab.status(), Status::Playing);
}

#[test]
fn every_twist_resumes_and_rewinds_to_the_same_board() {
    for twist in Twist::all() {
        let mut tab = Tab::open(&format!("?speed=manual&twists={}&seed=1", twist.name()));
        tab.eat(5);
        let board = tab.game().board().clone();
        let mut tab = tab.reload();
        assert!(*tab.game().board() == board, "{twist:?}");

        tab.insist(RunIntent::ToggleHints);
        tab.apply(PageIntent::Suspend);
        tab.apply(RunIntent::Rewind);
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

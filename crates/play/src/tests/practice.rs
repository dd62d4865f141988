//! Rewinds, hints and the autopilot.

use super::*;

#[test]
fn a_run_counts_up_to_its_first_hint_or_autopilot_step() {
    for help in [RunIntent::ToggleHints, RunIntent::ToggleAutopilot] {
        let mut tab = Tab::open("?seed=1");
        tab.eat(2);
        tab.insist(help);
        tab.apply(help);
        let mut tab = tab.reload();
        tab.apply(GameIntent::Proceed);
        tab.eat(3);
        tab.crash();
        assert!(!tab.is_new_record());
        assert_eq!((tab.top_score(), tab.own_records().best_runs()[0].score), (3, 3));
        assert_eq!(tab.games_played(), 1);
    }
}

#[test]
fn rewind_goes_back_to_before_the_crash_and_then_five_steps_paused_and_sets_no_further_record() {
    let mut tab = Tab::open("?seed=1");
    tab.eat(2);
    tab.crash();
    let (steps, score) = (tab.steps(), tab.score());
    tab.apply(RunIntent::Rewind);
    assert_eq!(tab.steps(), steps - 1);
    tab.apply(RunIntent::Rewind);
    assert_eq!(
        (tab.status(), tab.steps(), tab.open_dialog() == Some(OpenDialog::Result)),
        (Status::Paused, steps - 6, false)
    );

    let mut tab = tab.reload();
    tab.apply(GameIntent::Proceed);
    assert!(tab.play_a_game(4) > score);
    assert_eq!((tab.top_score(), tab.games_played()), (score, 1));
}

#[test]
fn rewinding_again_and_again_stops_at_the_start() {
    let mut tab = Tab::open("?seed=1");
    tab.press(&[Up]);
    tab.crash();
    (0..5).for_each(|_| _ = tab.apply(RunIntent::Rewind));
    assert_eq!((tab.steps(), tab.head(), tab.run().can_rewind()), (0, Cell::new(10, 10), false));
}

#[test]
fn a_run_that_counts_cannot_be_rewound_before_its_crash() {
    let mut tab = Tab::open("");
    tab.go(&[Up; 6]);
    tab.apply(GameIntent::TogglePause);
    tab.apply(RunIntent::Rewind);
    assert_eq!((tab.steps(), tab.replay().is_practice), (6, false));
}

#[test]
fn the_game_after_practice_counts_again() {
    let mut tab = Tab::open("");
    tab.apply(RunIntent::ToggleHints);
    assert_eq!(tab.route().len(), 1);
    tab.play_a_game(5);
    assert_eq!(tab.route(), []);
    let score = tab.play_a_game(1);
    assert_eq!((tab.top_score(), tab.games_played()), (score, 1));
}

#[test]
fn watching_the_autopilot_leaves_nothing_behind() {
    let mut tab = Tab::open("?autopilot=1");
    tab.wait(100);
    assert!(tab.score() > 1);
    let tab = tab.close_and_open("");
    assert_eq!((tab.status(), tab.stored()), (Status::Ready, [].into()));
}

#[test]
fn the_autopilot_leaves_an_unfinished_game_as_it_was() {
    let mut tab = Tab::open("?size=5x5");
    tab.eat(2);
    let code = tab.code();
    tab.apply(PickIntent::WatchAutopilot);
    tab.wait(2_000);
    assert_eq!(tab.status(), Status::Won);
    assert_eq!(tab.close_and_open("").code(), code);
}

#[test]
fn a_steering_key_takes_over_at_the_games_own_speed() {
    let mut tab = Tab::open("?autopilot=1&seed=1");
    tab.apply(GameIntent::Faster);
    tab.wait(3);
    assert_eq!(tab.tick_millis(), Some(75));

    let turn = tab.game().board().heading().clockwise();
    tab.press(&[turn]);
    assert_eq!((tab.heading(), tab.tick_millis()), (turn, Some(150)));
    assert_eq!(tab.reload().steps(), 3);
}

#[test]
fn a_turn_to_one_side_takes_over_from_the_way_that_the_snake_was_going() {
    let mut tab = Tab::open("?autopilot=1&seed=1");
    while tab.steps() == 0 || tab.heading() == tab.game().board().heading() {
        tab.wait(1);
    }
    let left = tab.game().board().heading().anticlockwise();
    tab.apply(GameIntent::Steer(Turn::Left));
    assert_eq!(tab.heading(), left);
}

#[test]
fn fast_forward_keeps_its_pace_without_ticking_faster_than_frames() {
    let mut tab = Tab::open("?autopilot=1&speed=blaze");
    for rate in [2, 4, 16, 64, 1] {
        tab.apply(GameIntent::Faster);
        let (before, millis) = (tab.steps(), tab.tick_millis().unwrap());
        tab.wait(1);
        assert!(millis >= 15);
        assert_eq!((tab.steps() - before) * 60, millis * rate);
    }
}

#[test]
fn a_player_cannot_fast_forward() {
    let mut tab = Tab::open("");
    tab.go(&[Up]);
    tab.apply(GameIntent::Faster);
    assert_eq!(tab.tick_millis(), Some(150));
}

#[test]
fn a_win_is_promised_only_on_an_open_board_from_the_first_step() {
    assert!(Tab::open("?autopilot=1").run().is_sure_win());
    assert!(!Tab::open("?autopilot=1&twists=twin").run().is_sure_win());
    assert!(!Tab::open("?autopilot=1&maze=box").run().is_sure_win());

    let mut tab = Tab::open("?seed=1");
    tab.go(&[Direction::Up]);
    tab.insist(RunIntent::ToggleAutopilot);
    assert!(tab.run().has_autopilot());
    assert!(!tab.run().is_sure_win());
}

#[test]
fn steering_a_paused_autopilot_takes_over() {
    let mut tab = Tab::open("?autopilot=1&seed=1");
    tab.wait(3);
    tab.apply(GameIntent::TogglePause);
    let turn = tab.game().board().heading().clockwise();
    tab.press(&[turn]);
    assert!(!tab.run().has_autopilot());
    assert_eq!(tab.next_steps(2), [turn, turn]);
}

#[test]
fn practice_is_saved_at_each_apple_too() {
    for help in [RunIntent::ToggleHints, RunIntent::ToggleAutopilot] {
        let mut tab = Tab::open("?seed=1");
        tab.eat(1);
        tab.insist(help);
        if tab.run().shows_hints() {
            tab.apply(GameIntent::Proceed);
            tab.eat(3);
        }
        while tab.score() < 5 {
            tab.wait(1);
        }
        for revived in [tab.duplicate(), tab.open_another("?seed=1")] {
            assert_eq!(revived.code(), tab.code());
            assert_eq!(revived.run().shows_hints(), tab.run().shows_hints());
            assert_eq!(revived.run().has_autopilot(), tab.run().has_autopilot());
        }
    }
}

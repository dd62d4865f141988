//! The faults that players report in Snake games.

use super::*;
use crate::input::{Action, Bindings, KeyPress};

/// Four cells long, and moving right by the clock with room all round.
fn heading_right() -> Tab {
    let mut tab = Tab::open("mode=feast&seed=1");
    tab.go(&[Right]);
    tab
}

#[test]
fn the_snake_waits_for_the_first_direction() {
    let mut tab = Tab::open("");
    tab.tick();
    assert_eq!((tab.status(), tab.tick_millis(), tab.steps()), (Status::Ready, None, 0));
    tab.go(&[Left]);
    assert_eq!((tab.status(), tab.head()), (Status::Playing, Cell::new(10, 9)));
}

#[test]
fn up_then_left_within_one_step_is_a_u_turn_over_two() {
    let mut tab = heading_right();
    tab.press(&[Up, Left]);
    assert_eq!(tab.next_steps(2), [Up, Left]);
    assert_eq!((tab.status(), tab.head()), (Status::Playing, Cell::new(24, 25)));
}

#[test]
fn the_opposite_direction_does_nothing_at_any_length() {
    for address in ["mode=feast", "mode=classic"] {
        let mut tab = Tab::open(address);
        tab.go(&[Right]);
        tab.press(&[Left]);
        assert_eq!(tab.next_steps(2), [Right, Right]);
    }
}

#[test]
fn of_ten_mashed_turns_only_three_follow() {
    let mut tab = heading_right();
    tab.press(&[Up, Right].repeat(5));
    assert_eq!(tab.next_steps(6), [Up, Right, Up, Up, Up, Up]);
}

#[test]
fn holding_an_arrow_leaves_the_speed_alone_and_the_queue_free() {
    let mut tab = heading_right();
    tab.press(&[Right; 20]);
    assert_eq!((tab.steps(), tab.tick_millis()), (1, Some(100)));
    tab.press(&[Up]);
    assert_eq!(tab.next_steps(1), [Up]);
}

#[test]
fn no_apple_lies_on_the_snake_and_the_last_one_wins() {
    let mut tab = Tab::open("size=6x6&seed=3");
    tab.apply(RunIntent::ToggleAutopilot);
    while tab.status() == Status::Playing {
        let board = tab.game().board();
        assert!(board.snake().all(|cell| cell != board.apples()[0].cell));
        tab.wait(1);
    }
    assert_eq!((tab.status(), tab.score(), tab.tick_millis()), (Status::Won, 36, None));
    assert!(tab.open_dialog() == Some(OpenDialog::Result));
}

#[test]
fn at_length_four_a_square_can_be_circled_for_ever() {
    let mut tab = heading_right();
    tab.go(&[Up, Left, Down, Right].repeat(100));
    assert_eq!((tab.status(), tab.game().board().snake().len()), (Status::Playing, 4));
}

#[test]
fn every_game_starts_at_the_starting_speed() {
    let mut tab = Tab::open("twists=levels");
    for _ in 0..5 {
        tab.eat(1);
        assert_eq!(tab.tick_millis(), Some(150));
        tab.eat(4);
        assert_eq!(tab.tick_millis(), Some(143));
        tab.play_a_game(0);
    }
}

#[test]
fn a_turn_in_a_pause_is_ignored_and_resuming_takes_no_step() {
    let mut tab = heading_right();
    tab.apply(GameIntent::TogglePause);
    tab.press(&[Up]);
    assert_eq!((tab.status(), tab.heading(), tab.tick_millis()), (Status::Paused, Right, None));
    tab.apply(GameIntent::TogglePause);
    assert_eq!((tab.steps(), tab.tick_millis()), (1, Some(100)));
    assert_eq!(tab.next_steps(1), [Right]);
}

#[test]
fn leaving_the_tab_pauses_a_game_but_does_not_start_one() {
    let (mut moving, mut waiting) = (heading_right(), Tab::open(""));
    for tab in [&mut moving, &mut waiting] {
        tab.apply(PageIntent::Suspend);
        tab.apply(PageIntent::Suspend);
    }
    assert_eq!((moving.status(), waiting.status()), (Status::Paused, Status::Ready));
}

#[test]
fn the_wasd_positions_steer_on_azerty() {
    let mut tab = heading_right();
    for (code, key) in [("KeyW", "z"), ("KeyA", "q")] {
        let Some(Action::Steer(way)) = Bindings::default().action(KeyPress { code, key }) else {
            panic!("{code} does not steer")
        };
        tab.press(&[way]);
    }
    assert_eq!(tab.next_steps(2), [Up, Left]);
}

#[test]
fn a_beaten_top_score_outlives_a_tab_that_never_said_goodbye() {
    let mut tab = Tab::open("");
    tab.eat(3);
    assert_eq!(tab.open_another("").top_score(), 4);
}

#[test]
fn leave_goes_to_the_menu_and_back_finds_a_new_game() {
    let mut tab = Tab::open("");
    tab.crash();
    tab.show(&[Screen::Menu]);
    tab.press(&[Up]);
    tab.apply(NavigationIntent::Back);
    assert_eq!((tab.screen(), tab.status()), (Screen::Board, Status::Ready));
}

#[test]
fn the_help_sheet_pauses_and_keeps_keys_from_the_game() {
    let mut tab = heading_right();
    tab.apply(NavigationIntent::ToggleHelp);
    tab.apply(GameIntent::Restart);
    tab.apply(NavigationIntent::Back);
    assert_eq!((tab.open_dialog(), tab.status(), tab.steps()), (None, Status::Paused, 1));
}

use engine::level::testing::drawn;
use engine::{Direction, Outcome, Scenario};

use super::*;
use crate::autopilot::hint;

fn level(goal: &str) -> Game {
    let picture = "
        . . . . . . .
        . . A . . . @
        # # . # # . .
        . . . . # . .
        E . . . # . .";
    let level = drawn(&format!("goal: {goal}; A: person right 2"), picture);
    Game::of(&Scenario::of_level(level).unwrap(), 1)
}

#[test]
fn a_hint_heads_for_an_exit_only_once_it_is_open() {
    let mut open = level("exit");
    let mut shut = level("exit after 1");
    for game in [&mut open, &mut shut] {
        game.step(Some(Direction::Down));
        game.step(Some(Direction::Down));
    }
    for _ in 0..3 {
        for game in [&mut open, &mut shut] {
            game.step(Some(hint(game.board(), Direction::Down).direction));
        }
    }
    assert_eq!(open.outcome(), Some(Outcome::Won));
    assert_ne!(shut.board().head(), open.board().head());
}

#[test]
fn it_eats_and_then_takes_the_short_way_to_the_exit() {
    let mut game = level("exit after 1");
    play_out(&mut Autopilot::new(), &mut game);
    assert_eq!((game.outcome(), game.steps()), (Some(Outcome::Won), 15));
}

#[test]
fn it_leaves_the_streets_for_a_level_with_the_rules_of_an_open_board() {
    let (mut autopilot, mut game) = (Autopilot::new(), level("exit after 1"));
    autopilot.choose(Game::new(game.board().rules(), 1).board());
    assert!(autopilot.is_sure_to_win());
    while game.outcome().is_none() && game.steps() < 100 {
        game.step(Some(autopilot.choose(game.board())));
        assert!(!autopilot.is_sure_to_win());
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

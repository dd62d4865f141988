//! Games on drawn levels.

use super::assert_consistent;
use crate::level::testing::{drawn, random_level};
use crate::testing::{play, random_turn};
use crate::{Cell, Direction, Game, Outcome, RandomStream, Scenario, Tile};

fn game(settings: &str, picture: &str) -> Game {
    let level = drawn(settings, picture);
    let seed = level.seed;
    Game::of(&Scenario::of_level(level).unwrap(), seed)
}

const TWO_APPLES: &str = "
    . . . . . .
    . A @ @ . #
    . . . . . .
    . . . . . .
    . . . . . .";

#[test]
fn eating_the_apples_wins_and_none_is_added() {
    let mut game = game("goal: eat 2; A: person right 2", TWO_APPLES);
    assert_eq!(game.board().tile(Cell::new(1, 5)), Tile::Block);
    play(&mut game, "R");
    assert_eq!((game.outcome(), game.board().apples().len()), (None, 1));
    assert_eq!(game.gauges().next().map(|gauge| gauge.value), Some(1));
    play(&mut game, "R");
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), 2));
}

#[test]
fn lasting_the_steps_wins_but_not_with_a_crash_on_the_last() {
    for (moves, outcome) in [("RRRD", Outcome::Won), ("RRRR", Outcome::HitBlock)] {
        let mut game = game("goal: last 4; A: person right 2", TWO_APPLES);
        play(&mut game, moves);
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn an_exit_can_be_crossed_until_its_apples_are_eaten() {
    let picture = "
        . . . . . .
        . A E @ . .
        . . . . . .
        . . . . . .
        . . . . . .";
    let mut game = game("goal: exit after 1; A: person right 1", picture);
    play(&mut game, "RRDL");
    assert_eq!(game.outcome(), None);
    play(&mut game, "U");
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn rivals_are_beaten_in_one_round_which_is_lost_as_soon_as_the_player_is_out() {
    use Direction::{Down, Right, Up};

    let settings = "goal: rivals; A: person right 1; B: easy right 1; C: easy right 1";
    let picture = "
        A . . . . .
        . . . . . .
        . . . . . .
        . . . . . .
        B . . C . .";
    for (turns, outcome) in [
        ([Right, Down, Down], Some(Outcome::Won)),
        ([Right, Down, Up], None),
        ([Up, Up, Up], Some(Outcome::Beaten)),
        ([Up, Down, Down], Some(Outcome::Beaten)),
    ] {
        let mut game = game(settings, picture);
        game.step_all(&turns.map(Some));
        assert_eq!(game.outcome(), outcome, "{turns:?}");
    }
}

#[test]
fn any_level_starts_as_it_is_drawn_and_can_be_played() {
    for number in 0..150 {
        let mut random = RandomStream::new(number, "level", 0);
        let level = random_level(&mut random);
        let (seed, start) = (level.seed, level.starts[0]);
        let Ok(scenario) = Scenario::of_level(level) else { continue };
        let mut game = Game::of(&scenario, seed);
        assert_eq!((game.board().head(), game.board().heading()), (start.head, start.heading));
        for _ in 0..60 {
            let turn = |seat| Some(random_turn(&mut random, &game.board().seen_from(seat)?));
            game.step_all(&Vec::from_iter((0..scenario.seats().count()).map(turn)));
            assert_consistent(game.board());
        }
    }
}

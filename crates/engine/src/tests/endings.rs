//! No game goes on for ever with nothing to do: it can still eat, or it ends, or it can be finished.

use crate::level::testing::drawn;
use crate::testing::{game_with, play, random_rules, random_turn};
use crate::{Direction, Game, RandomStream, Rules, Scenario, Setup, Size, Twists};

const MAX_STEPS: u32 = 600;
/// A search that meets more positions than this gives up.
const MAX_POSITIONS: usize = 60;

/// Whether every way of steering that does not crash leads back to a position already met, with no
/// apple eaten and no end to the game.
fn circles_for_ever(game: &Game) -> bool {
    // Apples that move do so on every second step.
    let position = |game: &Game| {
        let board = game.board();
        let apples = Vec::from_iter(board.apples().iter().map(|apple| (apple.cell, apple.tile())));
        let snakes = Vec::from_iter(board.snakes().iter().flat_map(|snake| snake.segments()));
        (snakes, apples, Vec::from_iter(board.pieces().copied()), board.steps() % 2)
    };
    let (mut met, mut open) = (vec![position(game)], vec![game.clone()]);
    while let Some(game) = open.pop() {
        for direction in Direction::ALL.into_iter().filter(|&way| game.board().is_safe(way)) {
            let mut next = game.clone();
            if next.step(Some(direction)).ate || next.outcome().is_some() {
                return false;
            }
            if !met.contains(&position(&next)) {
                met.push(position(&next));
                open.push(next);
            }
        }
        if met.len() > MAX_POSITIONS {
            return false;
        }
    }
    met.len() > 1
}

/// A random turn that the snake can live long after, if it has one.
fn careful_turn(random: &mut RandomStream, game: &Game) -> Direction {
    let lasts = |&direction: &Direction| {
        let mut next = game.clone();
        next.step(Some(direction)).taken && next.can_survive(6)
    };
    let wanted = random_turn(random, game.board());
    wanted.straight_first().into_iter().find(lasts).unwrap_or(wanted)
}

#[test]
fn a_long_game_can_still_eat_or_ends_or_can_be_finished() {
    let (mut ended, mut stuck) = (0, 0);
    for seed in 0..250 {
        let mut random = RandomStream::new(seed, "long games", 0);
        let size = Size::new(5, 5 + random.below(2) as u8);
        // Most sets of twists end in a crash, so every other game has ones that can leave it stuck.
        let cramping = Twists::named([random.pick(&["crates", "keys", "shields"]), "gentle"]);
        let mut drawn = std::iter::repeat_with(|| *random_rules(&mut random));
        let small = |setup: Setup| {
            let twists = if seed % 2 == 0 { setup.twists } else { cramping? };
            Rules::new(Setup { size, twists, ..setup }).ok()
        };
        let mut game = Game::new(drawn.find_map(small).unwrap(), seed);

        let mut hungry_steps = 0;
        while game.outcome().is_none() && game.steps() < MAX_STEPS && !game.can_be_finished() {
            assert!(hungry_steps < 2 * size.area(), "seed {seed} goes on without an apple");
            let step = game.step(Some(careful_turn(&mut random, &game)));
            hungry_steps = if step.ate { 0 } else { hungry_steps + usize::from(step.taken) };
            assert!(!(step.ate && game.is_stalled()), "seed {seed} stalls as it eats");
        }
        ended += u32::from(game.outcome().is_some());
        stuck += u32::from(game.outcome().is_none() && circles_for_ever(&game));
    }
    assert!(ended >= 100 && stuck >= 1, "{ended} games ended, and {stuck} were stuck for good");
}

#[test]
fn a_large_board_stalls_after_three_hundred_steps() {
    let mut game = game_with("");
    play(&mut game, &"RDLU".repeat(75)[1..]);
    assert_eq!((game.steps(), game.apples_eaten(), game.can_be_finished()), (299, 0, false));
    play(&mut game, "R");
    assert!(game.can_be_finished() && game.outcome().is_none());
}

#[test]
fn a_level_that_is_won_by_lasting_never_stalls() {
    let picture = "A . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . @";
    for (goal, stalls) in [("last 999", false), ("eat 1", true)] {
        let level = drawn(&format!("goal: {goal}; A: person right 1"), picture);
        let mut game = Game::of(&Scenario::of_level(level).unwrap(), 0);
        play(&mut game, &"RDLU".repeat(20));
        assert_eq!(game.is_stalled(), stalls, "{goal}");
    }
}

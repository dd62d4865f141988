//! What is said of a position, and of the end of a game.

use dragon_snake_words::narration;
use engine::level::testing::drawn;
use engine::testing::{
    Legend, game_with, legends, pictured, play, random_rules, random_turn, rules_with, twist_pairs,
};
use engine::{Direction, Game, Mode, RandomStream, Rules, Scenario, Seats, Size, Skill};

#[track_caller]
fn assert_ends(legend: Legend, twists: &str, picture: &str, moves: &str, expected: &str) {
    let mut game = legend.pictured(twists, picture);
    assert_eq!(narration::ending(&game), None);
    play(&mut game, moves);
    assert_eq!(narration::ending(&game).as_deref(), Some(expected));
}

fn situation(game: &engine::Game, heading: Direction) -> String {
    narration::situation(game, heading, engine::Orientation::Upright)
}

#[test]
fn each_hazard_is_named_when_it_ends_a_game() {
    let crate_hit = "You hit a crate that could not move.";
    assert_ends(legends::crates(), "crates", "o H = # x", "R", crate_hit);
    let gate = "o H .\n. T .\n. L .";
    assert_ends(legends::gates(), "gates", gate, "D", "You hit the post of a gate.");
    assert_ends(legends::keys(), "keys", "o H & . k", "R", "You hit a lock.");
    let mine = "H . . . .\n. . M . .";
    assert_ends(legends::mines(), "mines", mine, "RRRD", "A mine blew up beside you.");
    assert_ends(legends::shields(), "shields", "o H [ .", "R", "You hit an apple's shield.");
    let long = "o o o o H\n. . . . .";
    assert_ends(Legend::default(), "spikes", long, "DL", "You ran into your own spikes.");
    assert_ends(legends::statue(), "statue", "o o .\nA H .", "LU", "You hit a stone.");
}

#[test]
fn an_end_without_a_crash_has_its_own_words() {
    assert_ends(Legend::default(), "", "o H A", "R", "You filled the board.");
    assert_ends(Legend::default(), "gentle", "o H . #", "R", "You have no move left.");

    let picture = "A @ . . .\n".to_owned() + &". . . . .\n".repeat(4);
    let level = drawn("goal: eat 1; A: person right 1", &picture);
    let mut game = Game::of(&Scenario::of_level(level).unwrap(), 0);
    game.step(None);
    assert_eq!(narration::ending(&game).unwrap(), "You reached the goal.");
}

fn match_against(rivals: usize) -> Game {
    let seats = Seats::new(1, rivals, Skill::Normal).unwrap();
    Game::of(&Scenario::new(Mode::Versus.into(), seats).unwrap(), 1)
}

#[test]
fn a_match_ends_on_who_outlasted_whom() {
    for (turns, expected) in [
        ([None, Some(Direction::Down)], "You are the last snake alive."),
        ([Some(Direction::Up), None], "You were not the last snake alive."),
    ] {
        let mut game = match_against(1);
        while game.step_all(&turns).taken {}
        assert_eq!(narration::ending(&game).unwrap(), expected);
    }
}

#[test]
fn in_a_match_the_length_and_the_other_heads_are_spoken() {
    let game = match_against(3);
    assert!(situation(&game, Direction::Right).starts_with("Length 4. Apple "));
    assert_eq!(
        narration::others(&game, engine::Orientation::Upright, &|seat| format!("R{seat}")),
        "R1: 11 down, 13 right, facing left, length 4. R2: 13 right, facing left, length 4. \
         R3: 11 down, facing right, length 4."
    );
}

#[test]
fn an_arrow_is_spoken_of_ahead_and_underfoot() {
    let mut game = legends::arrows().pictured("arrows", "o H v .\n. . . .");
    assert!(situation(&game, Direction::Right).contains("arrow down in 1."));
    game.step(None);
    let heard = situation(&game, game.board().heading());
    assert_eq!(heard, "Facing down, wall in 2. No steering.");
}

#[test]
fn the_lock_and_its_key_are_both_spoken() {
    let heard = situation(&game_with("keys"), Direction::Right);
    assert!(heard.starts_with("Lock ") && heard.contains(". Key "), "{heard}");
}

#[test]
fn the_armoured_sides_are_spoken() {
    let heard = situation(&legends::shields().pictured("shields", "o H . ["), Direction::Right);
    assert!(heard.starts_with("Apple 2 right, shield left. Facing right, shield in 2."), "{heard}");
}

#[test]
fn the_narration_stops_at_the_dark() {
    let game = pictured("night", "H . . . . . . # . .");
    assert!(situation(&game, Direction::Right).contains("dark in 5."));
}

fn assert_narrated(rules: Rules, seed: u64) {
    let (mut game, mut random) = (Game::new(rules, seed), RandomStream::new(seed, "turns", 0));
    while game.outcome().is_none() && game.steps() < 150 {
        game.step(Some(random_turn(&mut random, game.board())));
    }
    assert!(narration::ending(&game).is_none_or(|words| words.ends_with('.')), "{rules:?}");
    assert!(situation(&game, game.board().heading()).contains("Facing"), "{rules:?}");
}

#[test]
fn games_with_every_pair_of_twists_are_narrated() {
    for twists in twist_pairs() {
        for size in [Size::new(9, 8), Size::new(5, 5)] {
            let Ok(rules) = rules_with(twists, size) else { continue };
            (0..3).for_each(|seed| assert_narrated(rules, seed));
        }
    }
}

#[test]
fn games_with_random_rules_are_narrated() {
    for seed in 0..1000 {
        let mut random = RandomStream::new(seed, "test", 0);
        let mut all = std::iter::repeat_with(|| random_rules(&mut random));
        assert_narrated(all.find(|rules| rules.size.area() <= 56).unwrap(), seed);
    }
}

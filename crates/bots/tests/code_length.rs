//! How long a link to a well played game is.

use dragon_snake_bots::Autopilot;
use engine::level::testing::drawn;
use engine::replay::Replay;
use engine::{Game, Mode, Outcome, Scenario};

#[test]
fn a_fifty_apple_classic_game_fits_in_400_characters() {
    for seed in 0..20 {
        let rules = Mode::Classic.into();
        let (mut replay, mut game) = (Replay::new(rules, seed), Game::new(rules, seed));
        let mut autopilot = Autopilot::new();
        while game.apples_eaten() < 50 {
            let turn = autopilot.choose(game.board());
            assert!(game.step(Some(turn)).taken);
            replay.push(turn);
        }
        assert!(replay.to_code().unwrap().len() <= 400, "seed {seed}");
    }
}

#[test]
fn a_20_by_20_level_with_a_run_of_over_two_minutes_fits_in_600_characters() {
    let mark = |row: usize, col: usize| match (row, col) {
        (10, 3) => "A ",
        (0 | 19, _) | (_, 0 | 19) => "# ",
        _ if row % 5 == 2 && col % 4 > 1 && col < 17 && row < 17 => "# ",
        _ => ". ",
    };
    let line = |row| String::from_iter((0..20).map(|col| mark(row, col))) + "\n";
    let settings = "title: A title that is as long as one can be; apples: 1; goal: eat 70; \
                    A: person right 2";
    let level = drawn(settings, &String::from_iter((0..20).map(line)));
    let mut replay = Replay::of(Scenario::of_level(level).unwrap(), 0);
    let (mut game, mut autopilot) = (replay.start(), Autopilot::new());
    while game.outcome().is_none() {
        let turn = autopilot.choose(game.board());
        game.step(Some(turn));
        replay.push(turn);
    }
    let length = replay.to_code().unwrap().len();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert!(game.steps() > 800 && length <= 600, "{} steps in {length}", game.steps());
}

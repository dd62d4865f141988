//! Recorded games must end the same way natively, in a browser and in every later release.

use dragon_snake::{Game, Replay};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The rules, result and code of each game.
fn recordings() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let rows = include_str!("fixtures/replays.txt").lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| {
        let (rules, rest) = row.split_once(' ').unwrap();
        let (result, code) = rest.rsplit_once(' ').unwrap();
        (rules, result, code)
    })
}

fn result_of(game: &Game) -> String {
    let (outcome, steps, score) = (game.outcome().unwrap(), game.steps(), game.score());
    let (length, head) = (game.board().snake().len(), game.board().head());
    let millis = game.step_millis().unwrap_or(0);
    format!("{outcome:?} {steps} {score} {length} {},{} {millis}", head.row, head.col)
}

#[test]
fn recorded_games_end_as_they_always_did() {
    for (rules, result, code) in recordings() {
        let game = Replay::from_code(code).and_then(|replay| replay.play());
        assert_eq!(game.as_ref().map(result_of).as_deref(), Ok(result), "{rules}");
    }
}

#[test]
fn recorded_games_are_written_as_they_always_were() {
    for (rules, _, code) in recordings() {
        let written = Replay::from_code(code).and_then(|replay| replay.to_code());
        assert_eq!(written.as_deref(), Ok(code), "{rules}");
    }
}

mod best_effort;
mod guarantee;
mod hints;
mod levels;

use super::Autopilot;
use crate::game::{Game, Mode, Rules, Setup, Size};

fn classic(cols: u8, rows: u8) -> Setup {
    Setup { size: Size::new(cols, rows), ..Mode::Classic.setup() }
}

fn new_game(setup: Setup, seed: u64) -> Game {
    Game::new(Rules::new(setup).unwrap(), seed)
}

/// Plays until the game ends or `is_enough`, and fails if the snake circles without eating.
#[track_caller]
fn play_until(autopilot: &mut Autopilot, game: &mut Game, is_enough: impl Fn(&Game) -> bool) {
    let mut hunger = 0;
    while game.outcome().is_none() && !is_enough(game) {
        let step = game.step(Some(autopilot.choose(game.board())));
        hunger = if step.ate { 0 } else { hunger + 1 };
        assert!(hunger < 40 * game.board().size().area(), "circling in {game:?}");
    }
}

#[track_caller]
fn play_out(autopilot: &mut Autopilot, game: &mut Game) {
    play_until(autopilot, game, |_| false);
}

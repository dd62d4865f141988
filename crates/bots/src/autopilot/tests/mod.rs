mod best_effort;
mod guarantee;
mod hints;
mod levels;

use engine::{Game, Mode, Rules, Setup, Size};

use super::Autopilot;

fn classic(cols: u8, rows: u8) -> Setup {
    Mode::Classic.setup().with_size(Size::new(cols, rows))
}

fn new_game(setup: Setup, seed: u64) -> Game {
    Game::new(Rules::new(setup).unwrap(), seed)
}

/// Plays until the game ends or `is_enough`, and fails if the snake circles without eating.
#[track_caller]
fn play_until(autopilot: &mut Autopilot, game: &mut Game, is_enough: impl Fn(&Game) -> bool) {
    let mut steps_since_apple = 0;
    while game.outcome().is_none() && !is_enough(game) {
        let step = game.step(Some(autopilot.choose(game.board())));
        steps_since_apple = if step.ate { 0 } else { steps_since_apple + 1 };
        assert!(steps_since_apple < 40 * game.board().size().area(), "circling in {game:?}");
    }
}

#[track_caller]
fn play_out(autopilot: &mut Autopilot, game: &mut Game) {
    play_until(autopilot, game, |_| false);
}

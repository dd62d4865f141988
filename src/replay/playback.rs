use super::{Replay, ReplayError};
use crate::game::{Direction, Game};

/// A seek plays forward from the nearest of at most this many copies of the game.
const CHECKPOINTS: u32 = 64;

/// A checked replay with a position in it: what a viewer watches, and what moves a ghost.
pub(crate) struct Playback {
    replay: Replay,
    game: Game,
    checkpoints: Vec<Game>,
    final_score: u32,
}

impl Playback {
    pub fn open(code: &str) -> Result<Self, ReplayError> {
        Self::new(Replay::from_code(code)?)
    }

    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let spacing = spacing(&replay);
        let mut checkpoints = Vec::new();
        let end = replay.play_watched(&mut |game| {
            if game.steps().is_multiple_of(spacing) {
                checkpoints.push(game.clone());
            }
        })?;
        Ok(Self { replay, game: checkpoints[0].clone(), checkpoints, final_score: end.score() })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn final_score(&self) -> u32 {
        self.final_score
    }

    /// `None` at the end.
    pub fn next_move(&self) -> Option<Direction> {
        self.replay.moves.after(self.game.steps())
    }

    /// Moves to the position after `steps` steps, or to the end.
    pub fn seek(&mut self, steps: u32) {
        let steps = steps.min(self.replay.steps());
        let checkpoint = &self.checkpoints[(steps / spacing(&self.replay)) as usize];
        let now = self.game.steps();
        if steps < now || now + 1 < checkpoint.steps() {
            self.game = checkpoint.clone();
        }
        while self.game.steps() < steps {
            self.game.step(self.next_move());
        }
    }
}

fn spacing(replay: &Replay) -> u32 {
    replay.steps() / CHECKPOINTS + 1
}

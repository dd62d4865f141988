use std::sync::Arc;

use super::playback::spacing;
use super::{Playback, Replay, ReplayError, take_step};
use crate::game::Game;

/// Plays a code through to see that the rules allow it, as many steps at a time as the caller
/// can spare. The longest take many seconds.
pub(crate) struct Check {
    code: Arc<str>,
    replay: Replay,
    game: Game,
    checkpoints: Vec<Game>,
    /// The step at which the playback is to stand, and the game there once it has been passed.
    stop: u32,
    at_stop: Option<Game>,
}

impl Check {
    pub fn new(code: Arc<str>) -> Result<Self, ReplayError> {
        let replay = Replay::from_code(&code)?;
        let game = Game::new(replay.rules, replay.seed);
        Ok(Self { code, replay, checkpoints: vec![game.clone()], game, stop: 0, at_stop: None })
    }

    /// Leaves the playback after that many steps, or at the end, in place of at the start.
    pub fn stopping_at(self, stop: u32) -> Self {
        Self { stop, ..self }
    }

    pub fn code(&self) -> &Arc<str> {
        &self.code
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game as far as it has been checked.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_done(&self) -> bool {
        self.game.steps() == self.replay.steps()
    }

    /// Checks up to that many more steps, and shows `watch` the game after each.
    pub fn advance(&mut self, steps: u32, watch: &mut dyn FnMut(&Game)) -> Result<(), ReplayError> {
        let spacing = spacing(&self.replay);
        for _ in 0..steps {
            let Some(direction) = self.replay.moves.after(self.game.steps()) else { break };
            if self.game.steps() == self.stop {
                self.at_stop = Some(self.game.clone());
            }
            take_step(&mut self.game, direction)?;
            if self.game.steps().is_multiple_of(spacing) {
                self.checkpoints.push(self.game.clone());
            }
            watch(&self.game);
        }
        Ok(())
    }

    /// For a check that [is done](Self::is_done).
    pub fn finish(self) -> Playback {
        let Self { code, replay, game, checkpoints, at_stop, .. } = self;
        let final_score = game.score();
        Playback { code, replay, game: at_stop.unwrap_or(game), checkpoints, final_score }
    }
}

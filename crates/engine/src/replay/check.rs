use std::sync::Arc;

use super::code::{TracksReader, read_header};
use super::playback::spacing;
use super::recording::take_checked_step;
use super::{Playback, Replay, ReplayError};
use crate::Game;

/// Reads a code and plays it through to see that the rules allow it, as many steps at a time as
/// the caller can spare. The longest take many seconds.
pub struct Check {
    code: Arc<str>,
    replay: Replay,
    /// The reader is kept until every move is in `replay`.
    unread: Option<TracksReader>,
    game: Game,
    checkpoints: Vec<Game>,
    /// The step at which the playback is to stand, and the game there once it has been passed.
    stop: u32,
    at_stop: Option<Game>,
}

impl Check {
    pub fn new(code: Arc<str>) -> Result<Self, ReplayError> {
        let (replay, reader) = read_header(&code)?;
        let game = replay.start();
        let checkpoints = vec![game.clone()];
        Ok(Self { code, replay, unread: Some(reader), game, checkpoints, stop: 0, at_stop: None })
    }

    /// Leaves the playback after that many steps, or at the end, in place of at the start.
    pub fn stop_at(&mut self, steps: u32) {
        self.stop = steps;
    }

    pub fn code(&self) -> &Arc<str> {
        &self.code
    }

    /// Its scenario and seed, and as many of its moves as have been read.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game as far as it has been checked.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_done(&self) -> bool {
        self.unread.is_none() && self.game.steps() == self.replay.steps()
    }

    /// Checks up to that many more steps, and shows `watch` the game after each.
    pub fn advance(&mut self, steps: u32, watch: &mut dyn FnMut(&Game)) -> Result<(), ReplayError> {
        if let Some(reader) = &mut self.unread {
            if !reader.read(&mut self.replay.tracks, steps.into())? {
                return Ok(());
            }
            self.unread = None;
        }
        let spacing = spacing(&self.replay);
        for _ in 0..steps.min(self.replay.steps() - self.game.steps()) {
            if self.game.steps() == self.stop {
                self.at_stop = Some(self.game.clone());
            }
            let directions = self.replay.directions_after(self.game.steps());
            take_checked_step(&mut self.game, &directions)?;
            if self.game.steps().is_multiple_of(spacing) {
                self.checkpoints.push(self.game.clone());
            }
            watch(&self.game);
        }
        Ok(())
    }

    /// Turns a check that [is done](Self::is_done) into a playback.
    pub fn finish(self) -> Playback {
        let Self { code, replay, game, checkpoints, at_stop, .. } = self;
        let final_score = game.score();
        Playback { code, replay, game: at_stop.unwrap_or(game), checkpoints, final_score }
    }
}

#[cfg(any(test, feature = "testing"))]
impl Playback {
    /// Checks `code` in a single pass.
    pub fn open(code: &str) -> Result<Self, ReplayError> {
        let mut check = Check::new(code.into())?;
        check.advance(u32::MAX, &mut |_| {})?;
        Ok(check.finish())
    }
}

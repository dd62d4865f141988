//! Help that turns a run into practice: hints, the autopilot and rewinding.

use super::{Phase, Run};
use crate::autopilot::{self, Autopilot, Hint};

impl Run {
    pub fn shows_hints(&self) -> bool {
        self.shows_hints
    }

    pub fn hint(&self) -> Option<Hint> {
        let is_wanted = self.shows_hints && self.autopilot.is_none() && !self.phase.has_ended();
        is_wanted.then(|| autopilot::hint(self.game.board(), self.heading()))
    }

    /// Before the first step, hints can be put away again at no cost.
    pub fn toggle_hints(&mut self) {
        self.shows_hints = !self.shows_hints;
        self.replay.is_practice = self.shows_hints || self.phase != Phase::Ready;
    }

    pub fn autopilot(&self) -> Option<&Autopilot> {
        self.autopilot.as_ref()
    }

    /// Whether the page may promise that the autopilot fills the board.
    pub fn is_sure_win(&self) -> bool {
        self.handed_over_at == 0 && self.autopilot().is_some_and(Autopilot::is_sure)
    }

    pub fn start_autopilot(&mut self) {
        (self.autopilot, self.handed_over_at) = (Some(Autopilot::new()), self.game.steps());
        self.replay.is_practice = true;
        (self.phase, self.blocked) = (Phase::Playing, None);
        self.follow_game();
    }

    pub fn stop_autopilot(&mut self) {
        if self.autopilot.take().is_some() {
            self.turns.clear();
        }
    }

    pub fn can_rewind(&self) -> bool {
        let is_practice_pause = self.phase == Phase::Paused && self.replay.is_practice;
        !self.has_seats()
            && self.game.steps() > 0
            && (self.phase == Phase::Over || is_practice_pause)
    }
}

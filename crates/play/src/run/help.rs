//! Help that turns a run into practice: hints and rewinding.

use bots::Hint;
use engine::Orientation;
use words::{names, t};

use super::state::Run;
use super::status::Status;
use crate::computer::Computer;

impl Run {
    pub fn allows_help(&self) -> bool {
        self.options.allows_help
    }

    pub fn shows_hints(&self) -> bool {
        self.adviser.is_some()
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        let is_wanted = !self.has_autopilot() && !self.status.has_ended();
        self.adviser.filter(|_| is_wanted)?.hint(self.game.board(), self.heading())
    }

    /// Such as "Trap ahead! Hint: left".
    pub fn hint_in_words(&self, orientation: Orientation) -> Option<String> {
        let hint = self.hint()?;
        let way = names::direction(orientation.way_on_screen(hint.direction));
        Some(if hint.warning { t!(hint_with_warning, way) } else { t!(hint_plain, way) })
    }

    /// Before the first step, hints can be put away again at no cost.
    pub(crate) fn toggle_hints(&mut self, computer: &'static dyn Computer) {
        self.adviser = self.adviser.xor(Some(computer));
        self.replay.is_practice = self.shows_hints() || self.status != Status::Ready;
    }

    /// Carries the hints of another copy of this run over to this one.
    pub(crate) fn keep_hints_of(&mut self, other: &Self) {
        self.adviser = other.adviser;
    }

    pub fn can_rewind(&self) -> bool {
        let is_practice_pause = self.status == Status::Paused && self.replay.is_practice;
        self.allows_help()
            && self.game.steps() > 0
            && (self.status == Status::Over || is_practice_pause)
    }
}

//! The countdown that gives the players time to get ready.

use engine::pace::COUNTDOWN_START;

use super::state::Run;

impl Run {
    /// The number that the countdown has reached, while the snakes wait for it.
    pub fn countdown(&self) -> Option<u8> {
        Some(self.countdown).filter(|&count| count > 0 && self.needs_clock())
    }

    pub(crate) fn always_counts_down(&self) -> bool {
        self.options.always_counts_down
    }

    /// Begins a countdown, if a player's snake is about to move by the clock.
    pub(crate) fn count_down(&mut self) {
        let is_steered = !self.is_between_rounds() && !self.is_left_to_rivals();
        let is_needed = is_steered && self.needs_clock() && !self.has_autopilot();
        self.countdown = if is_needed { COUNTDOWN_START } else { 0 };
    }
}

//! Starting, pausing and finishing, and the countdown that gives the players time to get ready.

use super::state::Run;
use super::status::Status;

const COUNT_FROM: u8 = 3;

impl Run {
    /// The number that the countdown has reached, while the snakes wait for it.
    pub fn countdown(&self) -> Option<u8> {
        Some(self.count).filter(|&count| count > 0 && self.needs_clock())
    }

    pub(crate) fn always_counts_down(&self) -> bool {
        self.options.always_counts_down
    }

    /// Begins a countdown, if a player's snake is about to move by the clock.
    pub(crate) fn count_down(&mut self) {
        let is_steered = !self.is_between_rounds() && !self.is_left_to_rivals();
        let is_needed = is_steered && self.needs_clock() && !self.has_autopilot();
        self.count = if is_needed { COUNT_FROM } else { 0 };
    }

    /// Starts or resumes a run that has not ended.
    pub(crate) fn play(&mut self) {
        if !self.status.has_ended() {
            self.status = Status::Playing;
            if self.always_counts_down() {
                self.count_down();
            }
        }
    }

    pub(crate) fn pause(&mut self) {
        if self.status == Status::Playing {
            self.status = Status::Paused;
        }
    }

    /// Whether it is for the player to end the run, since no crash can.
    pub fn can_finish(&self) -> bool {
        matches!(self.status, Status::Playing | Status::Paused) && self.game.is_endless()
    }

    pub(crate) fn finish(&mut self) {
        self.status = Status::Over;
        self.stop_autopilot();
        self.clear_turns();
    }
}

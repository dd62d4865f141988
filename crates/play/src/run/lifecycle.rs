//! Starting, pausing and finishing a run.

use super::state::Run;
use super::status::Status;

impl Run {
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

    /// Whether it is for the player to end the run, since no crash can, or since no apple may be left
    /// to eat.
    pub fn can_finish(&self) -> bool {
        matches!(self.status, Status::Playing | Status::Paused) && self.game.can_be_finished()
    }

    pub(crate) fn finish(&mut self) {
        self.status = Status::Over;
        self.stop_autopilot();
        self.clear_turns();
    }
}

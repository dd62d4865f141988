//! Steering, pausing and helping the run that is on the board.

use super::{Intent, Question, Session};
use crate::game::{Board, Direction};
use crate::play::Phase;
use crate::play::input::Turn;

impl Session<'_> {
    pub(super) fn drive_run(&mut self, intent: &Intent) {
        // A paused run may be a copy of one that another tab has played on.
        if self.stage.phase() == Phase::Paused && self.catch_up() {
            return;
        }
        let (run, phase) = (&self.stage.run, self.stage.phase());
        match intent {
            Intent::Proceed if phase.has_ended() => self.play_on(),
            Intent::Proceed | Intent::TogglePause if phase == Phase::Playing => self.suspend(),
            Intent::Restart => self.ask_if_costly(Question::Restart),
            Intent::ToggleAutopilot if run.autopilot().is_some() && !phase.has_ended() => {
                self.take_over();
                self.stage.run.set_paused(true);
                self.save_run();
            }
            _ if run.has_seats() => self.drive_match(intent),
            _ => self.drive_solo(intent),
        }
    }

    fn drive_solo(&mut self, intent: &Intent) {
        let run = &self.stage.run;
        let (phase, heading) = (run.phase(), run.final_heading());
        if let Some(turn) = Turn::of(intent) {
            return self.steer(turn.way_from(heading));
        }
        match *intent {
            Intent::Point { row, col } => self.steer(self.toward(row, col)),
            Intent::Proceed if phase == Phase::Ready => {
                self.turn(heading);
                self.stage.begin_lead_in();
            }
            Intent::Proceed | Intent::TogglePause => match self.stage.first_step_out() {
                Some(way) => self.steer(way),
                None => self.resume(),
            },
            Intent::TryFromHere if phase == Phase::Over => self.try_from_here(),
            Intent::Rewind if run.can_rewind() => self.rewind(),
            Intent::Finish if run.can_finish() => self.ask(Question::Finish),
            _ if phase.has_ended() => {}
            Intent::ToggleHints => self.ask_if_costly(Question::Hints),
            Intent::ToggleAutopilot => self.ask_if_costly(Question::Autopilot),
            _ => {}
        }
    }

    /// A direction from the player.
    fn steer(&mut self, direction: Direction) {
        if self.stage.first_step_out().is_some()
            && !self.stage.game().board().is_into_neck(direction)
        {
            self.resume();
        }
        if !self.stage.cut_lead_in_short(direction) {
            self.turn(direction);
        }
    }

    fn turn(&mut self, direction: Direction) {
        if self.stage.run.autopilot().is_some() && !self.stage.phase().has_ended() {
            self.take_over();
            self.stage.run.set_paused(false);
            self.note_playing();
        }
        let was_ready = self.stage.phase() == Phase::Ready;
        let is_waiting =
            (was_ready || self.stage.phase() == Phase::Playing) && !self.stage.run.needs_clock();
        if is_waiting && self.stage.game().board().is_into_neck(direction) {
            return self.stage.remark("Your neck is in the way. ");
        }
        if !self.stage.run.steer(direction) {
            return;
        }
        if was_ready {
            self.note_playing();
        }
        if self.stage.run.is_manual() {
            self.advance_by_hand();
        }
    }

    pub(super) fn take_over(&mut self) {
        self.stage.run.stop_autopilot();
        self.stage.hold.began_as_watch = false;
    }

    /// The turn toward a point: to its side of the head, or straight on where the snake waits
    /// and the point lies ahead.
    pub(super) fn toward(&self, row: f32, col: f32) -> Direction {
        let run = &self.stage.run;
        let (board, heading) = (run.game().board(), run.final_heading());
        let lead = |way| lead_along(board, way, row, col);
        let (left, right) = (heading.anticlockwise(), heading.clockwise());
        let side = if lead(left) > 0.0 { left } else { right };
        let waits = !run.needs_clock() && run.phase() != Phase::Ready;
        let is_ahead = lead(heading) > lead(side) && (waits || lead(side) < 0.5);
        // A starting body may lie beside the head.
        if is_ahead || (!run.needs_clock() && board.is_into_neck(side)) { heading } else { side }
    }

    pub(super) fn resume(&mut self) {
        if self.stage.run.phase() == Phase::Paused {
            self.stage.run.set_paused(false);
            self.note_playing();
        }
    }

    /// Pauses whatever moves. A run that stood still has nothing new to save.
    pub(super) fn suspend(&mut self) {
        self.stage.pause_replay(true);
        if self.stage.run.phase() == Phase::Playing {
            self.stage.run.set_paused(true);
            self.save_run();
        }
    }
}

/// How many cells the point lies beyond the middle of the head, going `way`.
fn lead_along(board: &Board, way: Direction, row: f32, col: f32) -> f32 {
    let (head, (rows, cols)) = (board.head(), way.offset());
    (row - f32::from(head.row) - 0.5) * f32::from(rows)
        + (col - f32::from(head.col) - 0.5) * f32::from(cols)
}

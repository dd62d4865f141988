//! Intents that move the run or the replay.

use super::{Cue, Intent, Session};
use crate::game::{Board, Direction};
use crate::play::Phase;

const RATES: [u32; 5] = [1, 2, 4, 16, 64];
/// Ticks come no faster than frames. Beyond that, each takes several steps.
const SHORTEST_TICK_MILLIS: u32 = 15;
/// The autopilot's work grows with the board's area. This much of it leaves a frame time to draw.
const PLANNED_CELLS_PER_TICK: usize = 16_384;
/// The pace of a replay or the autopilot in a Manual game.
const MANUAL_STAND_IN_MILLIS: u32 = 150;
const MANUAL_GLIDE_MILLIS: u32 = 80;

impl Session {
    /// How often [`Intent::Tick`] is wanted, or `None` while nothing moves by itself.
    pub fn tick_millis(&self) -> Option<u32> {
        let is_moving =
            self.phase() == Phase::Playing && self.live_run().is_none_or(|run| run.needs_clock());
        let millis = self.step_millis() * self.steps_per_tick() / self.rate;
        is_moving.then_some(millis.max(SHORTEST_TICK_MILLIS))
    }

    fn step_millis(&self) -> u32 {
        self.game().step_millis().unwrap_or(MANUAL_STAND_IN_MILLIS)
    }

    fn steps_per_tick(&self) -> u32 {
        let steps = (SHORTEST_TICK_MILLIS * self.rate).div_ceil(self.step_millis());
        let affordable = PLANNED_CELLS_PER_TICK / self.game().board().size().area();
        if self.viewing.is_some() { steps } else { steps.min(affordable as u32) }
    }

    pub(super) fn speed_up(&mut self) {
        if self.live_run().is_none_or(|run| run.autopilot().is_some()) {
            self.rate = RATES.into_iter().find(|&rate| rate > self.rate).unwrap_or(1);
        }
    }

    pub(super) fn tick(&mut self) {
        let steps = self.steps_per_tick();
        for _ in 0..steps {
            if let Some(millis) = self.tick_millis() {
                self.advance((steps == 1).then_some(millis));
            }
        }
    }

    fn advance(&mut self, glide_millis: Option<u32>) {
        let score_before = self.game().score();
        let has_stepped = match &mut self.viewing {
            Some(viewing) => viewing.advance(),
            None => self.run.advance(),
        };
        if !has_stepped {
            return;
        }
        let step = self.game().last_step();
        self.glide_millis = glide_millis.filter(|_| !step.swapped_ends && self.crash().is_none());
        if self.viewing.is_none() {
            self.keep_progress();
        }
        let beat_record = self.is_new_record() && u64::from(score_before) <= self.score_to_beat;
        if let Some(cue) = Cue::for_step(self.game(), beat_record && self.score_to_beat > 1) {
            self.give_cue(cue);
        }
    }

    pub(super) fn drive_run(&mut self, intent: Intent) {
        let phase = self.run.phase();
        match intent {
            Intent::Steer(direction) => self.steer(direction),
            Intent::TurnLeft => self.steer(self.run.final_heading().anticlockwise()),
            Intent::TurnRight => self.steer(self.run.final_heading().clockwise()),
            Intent::Straight => self.steer(self.run.final_heading()),
            Intent::Point { row, col } => self.steer(self.toward(row, col)),
            Intent::Proceed if phase == Phase::Ready => self.steer(self.run.heading()),
            Intent::Proceed if phase.has_ended() => self.restart(),
            Intent::Proceed | Intent::TogglePause if phase == Phase::Playing => self.suspend(),
            Intent::Proceed | Intent::TogglePause => self.run.set_paused(false),
            Intent::Restart => self.restart(),
            Intent::Rewind if self.run.can_rewind() => {
                self.run.rewind();
                self.note_jump();
                self.save_game();
            }
            Intent::ToggleHints if !phase.has_ended() => {
                self.enter_in_records();
                self.run.toggle_hints();
                self.save_game();
            }
            Intent::ToggleAutopilot if self.run.autopilot().is_some() => {
                self.run.stop_autopilot();
                self.suspend();
            }
            Intent::ToggleAutopilot if !phase.has_ended() => {
                self.enter_in_records();
                self.run.start_autopilot();
                self.save_game();
            }
            _ => {}
        }
        if self.run.autopilot().is_none() {
            self.rate = 1;
        }
    }

    fn steer(&mut self, direction: Direction) {
        let was_ready = self.run.phase() == Phase::Ready;
        if !self.run.steer(direction) {
            return;
        }
        if was_ready {
            self.note_start();
        }
        if self.run.is_manual() {
            self.advance(Some(MANUAL_GLIDE_MILLIS));
        }
    }

    /// The turn toward a point: to its side of the head, or straight on where the snake waits
    /// and the point lies ahead.
    fn toward(&self, row: f32, col: f32) -> Direction {
        let (board, heading) = (self.run.game().board(), self.run.final_heading());
        let lead = |way| lead_along(board, way, row, col);
        let (left, right) = (heading.anticlockwise(), heading.clockwise());
        let side = if lead(left) > 0.0 { left } else { right };
        let waits = !self.run.needs_clock() && self.run.phase() != Phase::Ready;
        let is_ahead = lead(heading) > lead(side) && (waits || lead(side) < 0.5);
        if is_ahead { heading } else { side }
    }

    pub(super) fn drive_replay(&mut self, intent: Intent) {
        let (steps, phase) = (self.game().steps(), self.phase());
        match intent {
            Intent::Steer(Direction::Left) | Intent::TurnLeft => self.seek(steps.saturating_sub(1)),
            Intent::Steer(Direction::Right) | Intent::TurnRight => self.seek(steps + 1),
            Intent::Steer(Direction::Up) | Intent::Straight => self.speed_up(),
            Intent::Proceed | Intent::TogglePause | Intent::Restart => {
                let from_start = intent == Intent::Restart || phase.has_ended();
                self.seek(if from_start { 0 } else { steps });
                self.pause_replay(!from_start && phase == Phase::Playing);
            }
            _ => {}
        }
    }

    /// Pauses the replay after that many steps.
    pub fn seek(&mut self, steps: u32) {
        if let Some(viewing) = &mut self.viewing {
            viewing.playback.seek(steps);
            viewing.is_paused = true;
            self.note_jump();
        }
    }

    fn pause_replay(&mut self, is_paused: bool) {
        if let Some(viewing) = &mut self.viewing {
            viewing.is_paused = is_paused;
        }
    }

    pub(super) fn suspend(&mut self) {
        self.pause_replay(true);
        let has_moved = self.run.phase() == Phase::Playing;
        self.run.set_paused(true);
        // A game that stood still must not replace what another tab has saved since, and one that
        // the autopilot plays from the start is not the player's to come back to.
        let is_players = self.run.autopilot().is_none();
        let needs_saving = if self.has_saved_game() { has_moved } else { is_players };
        if needs_saving {
            self.save_game();
        }
    }
}

/// How many cells the point lies beyond the middle of the head, going `way`.
fn lead_along(board: &Board, way: Direction, row: f32, col: f32) -> f32 {
    let (head, (rows, cols)) = (board.head(), way.offset());
    (row - f32::from(head.row) - 0.5) * f32::from(rows)
        + (col - f32::from(head.col) - 0.5) * f32::from(cols)
}

//! Moving the stage on: how often, and by how much.

use super::{Cue, Moment, Stage, lead_in};
use crate::game::Cell;
use crate::play::{Phase, Platform};

const RATES: [u32; 5] = [1, 2, 4, 16, 64];
/// Ticks come no faster than frames. Beyond that, each takes several steps.
const SHORTEST_TICK_MILLIS: u32 = 15;
/// Slices of long work follow each other as closely as the browser allows.
const WORK_TICK_MILLIS: u32 = 1;
/// The autopilot's work grows with the board's area. This much of it leaves a frame time to draw.
const PLANNED_CELLS_PER_TICK: usize = 16_384;
/// The pace of a replay or the autopilot in a Manual game.
const MANUAL_STAND_IN_MILLIS: u32 = 150;

impl Stage {
    /// How often a tick is wanted, or `None` while nothing moves by itself.
    pub fn tick_millis(&self) -> Option<u32> {
        if self.loading.is_some() || self.is_seeking() {
            return Some(WORK_TICK_MILLIS);
        }
        if self.lead_in().is_some() {
            return Some(lead_in::BEAT_MILLIS);
        }
        let is_moving =
            self.phase() == Phase::Playing && self.live_run().is_none_or(|run| run.needs_clock());
        let millis = self.step_millis() * self.steps_per_tick() / self.rate();
        is_moving.then_some(millis.max(SHORTEST_TICK_MILLIS))
    }

    /// How many times faster than its own speed a replay or the autopilot goes.
    pub fn rate(&self) -> u32 {
        if self.live_run().is_none_or(|run| run.autopilot().is_some()) { self.rate } else { 1 }
    }

    pub(in crate::play) fn steps_per_tick(&self) -> u32 {
        let steps = (SHORTEST_TICK_MILLIS * self.rate()).div_ceil(self.step_millis());
        let affordable = PLANNED_CELLS_PER_TICK / self.game().board().size().area();
        if self.viewing.is_some() { steps } else { steps.min(affordable as u32) }
    }

    fn step_millis(&self) -> u32 {
        self.millis_of_round().or(self.game().step_millis()).unwrap_or(MANUAL_STAND_IN_MILLIS)
    }

    pub(in crate::play) fn speed_up(&mut self) {
        self.rate = RATES.into_iter().find(|&rate| rate > self.rate()).unwrap_or(1);
    }

    pub(in crate::play) fn start_autopilot(&mut self) {
        self.run.start_autopilot();
        self.drop_lead_in();
        self.rate = 1;
    }

    /// Moves what is on show by one step, and says whether it took one.
    pub(in crate::play) fn advance(
        &mut self,
        glide_millis: Option<u32>,
        platform: Platform,
    ) -> bool {
        let score_before = self.game().score();
        let had_record = self.run.beats_record(score_before);
        let has_stepped = match &mut self.viewing {
            Some(viewing) => viewing.advance(),
            None => self.run.advance(platform.late.map(|late| late.rival_move)),
        };
        if has_stepped && self.has_seats() {
            self.show_step_of_seats(glide_millis);
        } else if has_stepped {
            let glides = !self.game().last_step().disorients() && self.crash().is_none();
            self.glide_millis = glide_millis.filter(|_| glides);
            let beat_record = self.is_new_record() && !had_record && self.run.score_to_beat > 1;
            if let Some(cue) = Cue::for_step(self.game(), beat_record) {
                let (head, points) =
                    (self.game().board().head(), self.game().score() - score_before);
                self.give_cue(cue, head, points);
            }
        }
        has_stepped
    }

    pub(super) fn give_cue(&mut self, cue: Cue, cell: Cell, points: u32) {
        // Fast-forward would turn every apple into one long buzz.
        if self.rate() <= 2 || self.phase().has_ended() {
            self.cues += 1;
            let (number, step) = (self.cues, self.game().steps());
            let streak = self.moment.map_or(0, |last| last.next_streak(self.game()));
            self.moment = Some(Moment { number, cue, cell, points, streak, step });
        }
    }

    pub(in crate::play) fn is_seeking(&self) -> bool {
        self.viewing().is_some_and(|viewing| viewing.is_seeking())
    }

    /// Pauses the replay after that many steps.
    pub(in crate::play) fn seek(&mut self, steps: u32, platform: Platform) {
        if let Some(viewing) = &mut self.viewing {
            viewing.begin_seek(steps);
        }
        self.pause_replay(true);
        self.continue_seek(platform);
    }

    pub(in crate::play) fn continue_seek(&mut self, platform: Platform) {
        if self.viewing.as_mut().is_some_and(|viewing| viewing.continue_seek(platform)) {
            self.note_jump();
        }
    }

    pub(in crate::play) fn pause_replay(&mut self, is_paused: bool) {
        if let Some(viewing) = &mut self.viewing {
            viewing.is_paused = is_paused;
        }
    }
}

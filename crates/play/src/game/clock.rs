//! Moving the game on: how often, and by how much.

use engine::pace::{BETWEEN_ROUNDS_MILLIS, RIVALS_ALONE_MILLIS};

use super::cue::Moment;
use super::intent::GameEvent;
use super::state::GameState;
use crate::run::{Run, RunOptions, Status};
use crate::slices::{Clock, work_a_slice};

const RATES: [u32; 5] = [1, 2, 4, 16, 64];
/// Ticks come no faster than frames. Beyond that, each takes several steps.
const SHORTEST_TICK_MILLIS: u32 = 15;
/// The slices of a far seek follow each other as closely as the browser allows.
const SEEK_TICK_MILLIS: u32 = 1;
/// The autopilot's work grows with the board's area. This much of it leaves a frame time to draw.
const PLANNED_CELLS_PER_TICK: usize = 16_384;
/// A replay or the autopilot goes at this pace in a Manual game.
const MANUAL_PLAYBACK_MILLIS: u32 = 150;
const MANUAL_GLIDE_MILLIS: u32 = 80;
/// A player who skips a round wants only a glimpse of who won it.
const AFTER_SKIP_MILLIS: u32 = 1_200;
/// A step at a level's slower speed takes this share of its own time.
const SLOW_STEP_PERCENT: u32 = 160;

/// How often the clock ticks.
#[doc(hidden)]
impl GameState {
    /// How often a tick is wanted, or `None` while nothing moves by itself.
    pub fn tick_millis(&self) -> Option<u32> {
        if self.is_seeking() || self.is_skipping() {
            return Some(SEEK_TICK_MILLIS);
        }
        let is_moving =
            self.status() == Status::Playing && self.live_run().is_none_or(Run::needs_clock);
        let millis = self.step_millis() * self.steps_per_tick() / self.rate();
        is_moving.then_some(millis.max(SHORTEST_TICK_MILLIS))
    }

    /// How many times faster than its own speed a replay or the autopilot goes.
    pub fn rate(&self) -> u32 {
        if self.is_watched() { self.rate } else { 1 }
    }

    pub(super) fn speed_up(&mut self) {
        self.rate = RATES.into_iter().find(|&rate| rate > self.rate()).unwrap_or(1);
    }

    pub(crate) fn reset_rate(&mut self) {
        self.rate = 1;
    }

    fn is_watched(&self) -> bool {
        self.live_run().is_none_or(Run::has_autopilot)
    }

    fn is_seeking(&self) -> bool {
        self.viewing().is_some_and(|viewing| viewing.is_seeking())
    }

    fn is_skipping(&self) -> bool {
        let skips = |run: &Run| run.is_skipping_round() && run.is_left_to_rivals();
        self.status() == Status::Playing && self.live_run().is_some_and(skips)
    }

    fn steps_per_tick(&self) -> u32 {
        let steps = (SHORTEST_TICK_MILLIS * self.rate()).div_ceil(self.step_millis());
        let affordable = PLANNED_CELLS_PER_TICK / self.game().board().size().area();
        if self.viewing.is_some() { steps } else { steps.min(affordable as u32) }
    }

    fn step_millis(&self) -> u32 {
        let game = self.game();
        let options = RunOptions::of(game.scenario().seats());
        let own_millis = game.step_millis().unwrap_or(MANUAL_PLAYBACK_MILLIS);
        // Someone who only watches gets no countdown, but needs a moment to see who is who.
        let shows_start =
            self.is_watched() && options.always_counts_down && game.board().steps() == 0;
        if game.standings().result.is_some() {
            let was_skipped = self.live_run().is_some_and(Run::is_skipping_round);
            if was_skipped { AFTER_SKIP_MILLIS } else { BETWEEN_ROUNDS_MILLIS }
        } else if self.countdown().is_some() || shows_start {
            options.countdown_millis
        } else if self.live_run().is_some_and(Run::is_left_to_rivals) {
            own_millis.min(RIVALS_ALONE_MILLIS)
        } else if self.live_run().is_some_and(Run::is_slow) {
            own_millis * SLOW_STEP_PERCENT / 100
        } else {
            own_millis
        }
    }
}

/// What a tick does.
#[doc(hidden)]
impl GameState {
    pub fn tick(&mut self, clock: Clock) -> Vec<GameEvent> {
        let mut events = Vec::new();
        if self.is_seeking() {
            self.continue_seek(clock);
            return events;
        }
        if self.is_skipping() {
            return Vec::from_iter(self.continue_skip(clock));
        }
        let steps = self.steps_per_tick();
        for _ in 0..steps {
            if let Some(millis) = self.tick_millis() {
                events.extend(self.advance((steps == 1).then_some(millis)));
            }
        }
        events
    }

    /// At Manual speed a key press takes the place of the tick.
    pub(super) fn step_by_hand(&mut self) -> Option<GameEvent> {
        self.advance(Some(MANUAL_GLIDE_MILLIS))
    }

    pub(super) fn continue_seek(&mut self, clock: Clock) {
        if self.viewing.as_mut().is_some_and(|viewing| viewing.continue_seek(clock)) {
            self.redraw();
        }
    }

    /// Plays the rivals' steps for a slice of time, and gives the event of the last.
    fn continue_skip(&mut self, clock: Clock) -> Option<GameEvent> {
        let mut event = None;
        // A rival's step can be slow, so the clock is read after each.
        work_a_slice(clock, |_| {
            self.redraw();
            event = self.advance(None);
            !self.is_skipping()
        });
        event
    }

    /// Moves what is on screen by at most one step.
    fn advance(&mut self, glide_millis: Option<u32>) -> Option<GameEvent> {
        let (score_before, had_record) = (self.game().score(), self.run.beats_record());
        let has_stepped = match &mut self.viewing {
            Some(viewing) => viewing.advance(),
            None => self.run.advance(),
        };
        if !has_stepped {
            return None;
        }
        let game = self.game();
        let points = game.score() - score_before;
        let event = self.live_run().and(event_of_step(self, points));
        if game.board().steps() == 0 {
            // The step has set up the next round.
            self.redraw();
            let is_deserted = self.live_run().is_some_and(Run::is_deserted);
            return if is_deserted { self.pause() } else { event };
        }
        let has_stopped = game.crash_cell().is_some() || game.standings().result.is_some();
        self.glide_millis = glide_millis.filter(|_| !has_stopped && !game.last_step().disorients());
        // A first score is a record, but nothing to shout about.
        let sets_record = self.is_new_record() && !had_record && self.run.score_to_beat() > 1;
        self.mark_moment(points, sets_record);
        event
    }

    fn mark_moment(&mut self, points: u32, sets_record: bool) {
        // Fast-forward would turn every apple into one long noise.
        if self.rate() > 2 && !self.status().has_ended() {
            return;
        }
        let number = self.moment_count + 1;
        if let Some(moment) = Moment::of_step(self.game(), number, self.moment, points, sets_record)
        {
            (self.moment, self.moment_count) = (Some(moment), number);
        }
    }
}

fn event_of_step(state: &GameState, points: u32) -> Option<GameEvent> {
    let game = state.game();
    if game.outcome().is_some() {
        return Some(GameEvent::Ended);
    }
    let has_scored = game.last_step().ate || points > 0;
    (game.steps() == 1 || has_scored || game.standings().result.is_some())
        .then_some(GameEvent::Progressed)
}

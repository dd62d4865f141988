//! What is on the board: the run, or a replay in front of it.

mod bookmark;
mod clock;
mod commentary;
mod cue;
mod hold;
mod lead_in;
mod loading;
mod narration;
mod rounds;
mod route;
mod viewing;

pub use bookmark::Bookmark;
pub use commentary::{Names, Verdict};
pub use cue::{Cue, Moment};
pub(super) use hold::Hold;
use lead_in::LeadIn;
pub(super) use loading::{Loaded, Loading, Purpose};
use narration::Remark;
use viewing::Viewing;

use super::{Choice, Date, Phase, Run, RunId};
use crate::autopilot::WayOut;
use crate::game::{Cell, Direction, Game, Snake};
use crate::replay::{Playback, Replay};
use crate::wardrobe::{Shelf, Tag};

/// The game state. It is the only part of the page's state that a plain step changes.
pub struct Stage {
    pub(super) run: Run,
    pub(super) hold: Hold,
    /// A replay takes the stage while the run waits behind it.
    viewing: Option<Viewing>,
    pub(super) loading: Option<Loading>,
    /// Of the choice that is on show.
    pub(super) top_score: u64,
    /// As of the player's last move.
    pub(super) today: Date,
    pub(super) is_result_dismissed: bool,
    remark: Remark,
    /// What the run that has just ended added to the wardrobe.
    pub(super) earnings: Vec<(Shelf, Tag)>,
    /// For a run that is being tried again from before its crash.
    pub(super) way_out: Option<WayOut>,

    rate: u32,
    /// Counts the times that the board changed other than by a step.
    jumps: u32,
    glide_millis: Option<u32>,
    cues: u32,
    moment: Option<Moment>,
    lead_in: LeadIn,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            run: Run::new(RunId::new(0), Choice::default(), 0),
            hold: Hold::default(),
            viewing: None,
            loading: None,
            top_score: 0,
            today: Date::at(0),
            is_result_dismissed: false,
            remark: Remark::default(),
            earnings: Vec::new(),
            way_out: None,
            rate: 1,
            jumps: 0,
            glide_millis: None,
            cues: 0,
            moment: None,
            lead_in: LeadIn::default(),
        }
    }
}

/// Looking.
impl Stage {
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn viewing(&self) -> Option<&Viewing> {
        self.viewing.as_ref()
    }

    pub fn game(&self) -> &Game {
        self.viewing().map_or(self.run.game(), |viewing| viewing.playback.game())
    }

    pub fn replay(&self) -> &Replay {
        self.viewing().map_or(self.run.replay(), |viewing| viewing.playback.replay())
    }

    pub fn choice(&self) -> Choice {
        self.viewing().map_or(self.run.choice, |viewing| viewing.choice)
    }

    pub fn phase(&self) -> Phase {
        self.viewing().map_or(self.run.phase(), Viewing::phase)
    }

    /// The way that the next step goes.
    pub fn heading(&self) -> Direction {
        match self.viewing() {
            Some(viewing) => viewing.playback.next_move().unwrap_or(self.game().board().heading()),
            None => self.run.heading(),
        }
    }

    /// The way that a snake's head points, which for the player's shows a turn before its step.
    pub fn facing(&self, snake: &Snake) -> Direction {
        match self.live_run() {
            _ if !self.has_seats() => snake.own_way(self.heading()),
            run => run.and_then(|run| run.next_way(snake.seat)).unwrap_or(snake.heading),
        }
    }

    pub fn has_crashed(&self, snake: &Snake) -> bool {
        self.crash().is_some() && (!self.has_seats() || self.game().living(snake.seat).is_none())
    }

    /// The run, unless a replay hides it.
    pub fn live_run(&self) -> Option<&Run> {
        self.viewing.is_none().then_some(&self.run)
    }

    pub fn ghost(&self) -> Option<&Game> {
        self.live_run()?.ghost().map(|ghost| ghost.game())
    }

    pub fn earnings(&self) -> &[(Shelf, Tag)] {
        &self.earnings
    }

    /// The cell that the snake hit, or its head where it hit a wall or was trapped.
    pub fn crash(&self) -> Option<Cell> {
        self.game().crash_cell()
    }

    pub fn loading(&self) -> Option<&Loading> {
        self.loading.as_ref()
    }

    /// In a race, the ghost's score is on show as well if it is higher.
    pub fn top_score(&self) -> u64 {
        let ghost = self.live_run().and_then(Run::ghost).map_or(0, Playback::final_score);
        self.top_score.max(ghost.into())
    }

    pub fn is_new_record(&self) -> bool {
        self.live_run().is_some_and(Run::is_new_record)
    }

    /// Whether the run is on show and has ended.
    pub fn has_result(&self) -> bool {
        self.live_run().is_some_and(|run| run.phase().has_ended())
    }

    pub fn today(&self) -> Date {
        self.today
    }

    /// Whether this is the daily game of another date, which adds nothing to the streak.
    pub fn is_another_day(&self) -> bool {
        self.choice().date().is_some_and(|date| date != self.today)
    }

    /// Changes whenever the board changes other than by a step.
    pub fn jumps(&self) -> u32 {
        self.jumps
    }

    /// How long the last step should take to draw, or `None` when it should simply appear.
    pub fn glide_millis(&self) -> Option<u32> {
        self.glide_millis
    }

    /// The last one since the board jumped.
    pub fn moment(&self) -> Option<Moment> {
        self.moment
    }
}

/// Changing what is on it.
impl Stage {
    pub(super) fn put_run(&mut self, run: Run, hold: Hold) {
        (self.run, self.hold, self.is_result_dismissed) = (run, hold, false);
        self.drop_lead_in();
        self.note_jump();
    }

    pub(super) fn put_replay(&mut self, playback: Option<Playback>) {
        (self.viewing, self.rate) = (playback.map(Viewing::new), 1);
        self.note_jump();
    }

    pub(super) fn note_jump(&mut self) {
        self.jumps += 1;
        (self.glide_millis, self.moment, self.way_out) = (None, None, None);
        self.earnings.clear();
        self.remark = Remark::default();
    }
}

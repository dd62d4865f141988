use std::sync::Arc;

use bots::EscapeRoute;
use engine::replay::{Check, Playback, Replay, ReplayError};

use crate::friends::PlayerName;
use crate::profile::SavedRun;
use crate::run::{Entry, Stopwatch};
use crate::slices::{Clock, STEPS_PER_SLICE, work_a_slice};
use crate::source::Source;

/// Merely reading a code of more characters than this takes a good part of a slice.
const LONG_CODE: usize = 20_000;

/// What a recording is being opened for.
pub enum Purpose {
    Watch,
    Race(Source),
    Resume {
        saved: SavedRun,
        is_own: bool,
    },
    /// Enter an unfinished run in the records.
    Discard(SavedRun),
    /// Go back, and show the escape route from there if the player asked for one.
    Rewind(Option<EscapeRoute>),
    /// Go one step back in a puzzle, which is not practice.
    Undo,
    /// Go back to where a puzzle was restarted, of which the records have this entry.
    UndoRestart(Option<Entry>),
    /// Search a lost game for an escape route.
    Search,
}

/// A recording that is being played through, a slice at a time, before it can be used.
pub struct Loading {
    pub purpose: Purpose,
    /// The name that came with the ghost, which for a new race is the recording itself.
    pub by: Option<PlayerName>,
    check: Check,
    stopwatch: Stopwatch,
    ghost: Option<Check>,
    has_begun: bool,
}

pub struct Loaded {
    pub purpose: Purpose,
    /// The playback is at its start to be watched or raced, and otherwise at its end.
    pub playback: Playback,
    pub stopwatch: Stopwatch,
    /// The ghost is in step with the playback.
    pub ghost: Option<Playback>,
    pub by: Option<PlayerName>,
}

impl Loading {
    pub fn new(
        purpose: Purpose,
        mut check: Check,
        ghost: Option<Check>,
        by: Option<PlayerName>,
    ) -> Self {
        if !matches!(purpose, Purpose::Watch | Purpose::Race(_)) {
            check.stop_at(u32::MAX);
        }
        Self {
            purpose,
            by,
            stopwatch: Stopwatch::start(check.game()),
            check,
            ghost,
            has_begun: false,
        }
    }

    /// How much has been played through. A ghost takes the second half.
    pub fn percent(&self) -> u32 {
        let percent = |check: &Check| check.game().steps() * 100 / check.replay().steps().max(1);
        self.checks().map(percent).sum::<u32>() / self.checks().count() as u32
    }

    pub fn code(&self) -> &Arc<str> {
        self.check.code()
    }

    pub fn replay(&self) -> &Replay {
        self.check.replay()
    }

    /// Does one slice of the work, and returns whether the recording is ready for use.
    ///
    /// Changing the screen takes long enough by itself. So a long recording does next to nothing
    /// in the task that opens it, and nothing in the one that shows it.
    pub fn work(&mut self, clock: Clock) -> Result<bool, ReplayError> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if !is_first && self.is_done() {
            return Ok(true);
        }
        let mut result = Ok(());
        work_a_slice(clock, |steps| {
            result = match &mut self.ghost {
                Some(ghost) if self.check.is_done() => {
                    ghost.stop_at(self.check.game().steps());
                    ghost.advance(steps, &mut |_| {})
                }
                _ => self.check.advance(steps, &mut |game| self.stopwatch.watch(game)),
            };
            result.is_err() || self.is_done() || (is_first && self.is_long())
        });
        result.map(|()| is_first && self.is_done())
    }

    fn is_long(&self) -> bool {
        self.code().len() > LONG_CODE || self.replay().steps() > STEPS_PER_SLICE
    }

    fn is_done(&self) -> bool {
        self.checks().all(Check::is_done)
    }

    pub fn finish(self) -> Loaded {
        let Self { purpose, by, check, stopwatch, ghost, .. } = self;
        Loaded { purpose, playback: check.finish(), stopwatch, ghost: ghost.map(Check::finish), by }
    }

    fn checks(&self) -> impl Iterator<Item = &Check> {
        std::iter::once(&self.check).chain(&self.ghost)
    }
}

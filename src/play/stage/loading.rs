use std::sync::Arc;

use crate::autopilot::WayOut;
use crate::play::profile::SavedRun;
use crate::play::splits::Stopwatch;
use crate::play::{Choice, Platform};
use crate::replay::{Check, Playback, Replay, ReplayError};

/// In characters. Merely reading more takes a good part of a slice.
const LONG_CODE: usize = 20_000;

/// What a recording is being opened for.
pub enum Purpose {
    Watch,
    Race(Choice),
    Resume {
        saved: SavedRun,
        is_own: bool,
    },
    /// To enter an unfinished run in the records.
    Discard(SavedRun),
    /// With the way out to show from there, if the player asked for one.
    Rewind(Option<WayOut>),
    /// One step back in a puzzle, which is not practice.
    Undo,
    /// To search a lost game for a way out.
    Search,
}

/// A recording that is being played through, a slice at a time, before it can be used.
pub struct Loading {
    pub(in crate::play) purpose: Purpose,
    check: Check,
    stopwatch: Stopwatch,
    ghost: Option<Check>,
    has_begun: bool,
}

pub struct Loaded {
    pub purpose: Purpose,
    /// At its start to be watched or raced, and otherwise at its end.
    pub playback: Playback,
    pub stopwatch: Stopwatch,
    /// In step with the playback.
    pub ghost: Option<Playback>,
}

impl Loading {
    pub(in crate::play) fn new(purpose: Purpose, mut check: Check, ghost: Option<Check>) -> Self {
        if !matches!(purpose, Purpose::Watch | Purpose::Race(_)) {
            check.stop_at(u32::MAX);
        }
        Self { purpose, stopwatch: Stopwatch::start(check.game()), check, ghost, has_begun: false }
    }

    /// A ghost takes the second half.
    pub fn percent(&self) -> u32 {
        let percent = |check: &Check| check.game().steps() * 100 / check.replay().steps().max(1);
        self.checks().map(percent).sum::<u32>() / self.checks().count() as u32
    }

    pub(in crate::play) fn code(&self) -> &Arc<str> {
        self.check.code()
    }

    pub(super) fn replay(&self) -> &Replay {
        self.check.replay()
    }

    /// Does one slice of the work, and says whether the recording is ready for use.
    ///
    /// Changing the screen takes long enough by itself. So a long recording does next to nothing
    /// in the task that opens it, and nothing in the one that shows it.
    pub(in crate::play) fn work(&mut self, platform: Platform) -> Result<bool, ReplayError> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if !is_first && self.is_done() {
            return Ok(true);
        }
        let mut result = Ok(());
        platform.work_a_slice(|steps| {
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
        self.code().len() > LONG_CODE || self.replay().steps() > Platform::STEPS_PER_SLICE
    }

    fn is_done(&self) -> bool {
        self.checks().all(Check::is_done)
    }

    pub(in crate::play) fn finish(self) -> Loaded {
        let Self { purpose, check, stopwatch, ghost, .. } = self;
        Loaded { purpose, playback: check.finish(), stopwatch, ghost: ghost.map(Check::finish) }
    }

    fn checks(&self) -> impl Iterator<Item = &Check> {
        std::iter::once(&self.check).chain(&self.ghost)
    }
}

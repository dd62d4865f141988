//! A run's times to so many apples, beside those of the player's best.

use std::sync::Arc;

use engine::replay::Check;

use crate::profile::{FinishedRun, Profile};
use crate::run::{Run, Stopwatch};

/// The end dialog has room for the last few.
const SHOWN_SPLITS: usize = 3;
/// The best run is played again for its early splits, in this many batches at most.
const BATCHES: u32 = 100;
const STEPS_PER_BATCH: u32 = 200;

/// The time to some number of apples, in the units of [`Splits`](crate::Splits).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitTime {
    pub apples: u32,
    pub own: u64,
    /// The time of the best other run, if that got as far.
    pub best: Option<u64>,
}

impl Run {
    pub fn split_times(&self, profile: &Profile) -> Vec<SplitTime> {
        let own = self.stopwatch().split_times().into_iter().filter(|&(_, time)| time > 0);
        let mut splits =
            Vec::from_iter(own.map(|(apples, own)| SplitTime { apples, own, best: None }));
        let records = profile.records(self.source());
        let best = records.best_runs().into_iter().find(|run| run.id != self.id());
        if let Some(best) = best.filter(|_| !splits.is_empty()) {
            for (split, (_, time)) in splits.iter_mut().zip(stopwatch_of(best).split_times()) {
                split.best = (time > 0).then_some(time);
            }
        }
        splits.split_off(splits.len().saturating_sub(SHOWN_SPLITS))
    }
}

/// The records keep a run's later splits, and its replay gives the early ones.
fn stopwatch_of(run: &FinishedRun) -> Stopwatch {
    let mut stopwatch = Stopwatch::default();
    if let Ok(mut check) = Check::new(Arc::from(run.replay.as_str())) {
        stopwatch = Stopwatch::start(check.game());
        for _ in 0..BATCHES {
            if stopwatch.has_early_splits()
                || check.advance(STEPS_PER_BATCH, &mut |game| stopwatch.watch(game)).is_err()
            {
                break;
            }
        }
    }
    stopwatch.splits.merge(run.splits);
    stopwatch
}

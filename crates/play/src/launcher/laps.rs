//! A run's times to so many apples, beside those of the player's best.

use std::sync::Arc;

use engine::replay::Check;

use crate::profile::{FinishedRun, Profile};
use crate::run::{Run, Stopwatch};

/// The end dialog has room for the last few.
const SHOWN_LAPS: usize = 3;
/// The best run is played again for its early laps, in this many batches at most.
const BATCHES: u32 = 100;
const STEPS_PER_BATCH: u32 = 200;

/// The time to some number of apples, in the units of [`Splits`](crate::Splits).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lap {
    pub apples: u32,
    pub own: u64,
    /// The time of the best other run, if that got as far.
    pub best: Option<u64>,
}

impl Run {
    pub fn laps(&self, profile: &Profile) -> Vec<Lap> {
        let own = self.stopwatch().laps().into_iter().filter(|&(_, time)| time > 0);
        let mut laps = Vec::from_iter(own.map(|(apples, own)| Lap { apples, own, best: None }));
        let records = profile.records(self.source());
        let best = records.best_runs().into_iter().find(|run| run.id != self.id());
        if let Some(best) = best.filter(|_| !laps.is_empty()) {
            for (lap, (_, time)) in laps.iter_mut().zip(stopwatch_of(best).laps()) {
                lap.best = (time > 0).then_some(time);
            }
        }
        laps.split_off(laps.len().saturating_sub(SHOWN_LAPS))
    }
}

/// The records keep a run's splits, and its replay gives the laps before them.
fn stopwatch_of(run: &FinishedRun) -> Stopwatch {
    let mut stopwatch = Stopwatch::default();
    if let Ok(mut check) = Check::new(Arc::from(run.replay.as_str())) {
        stopwatch = Stopwatch::start(check.game());
        for _ in 0..BATCHES {
            if stopwatch.has_early_laps()
                || check.advance(STEPS_PER_BATCH, &mut |game| stopwatch.watch(game)).is_err()
            {
                break;
            }
        }
    }
    stopwatch.splits.merge(run.splits);
    stopwatch
}

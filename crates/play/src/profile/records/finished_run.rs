use std::cmp::Reverse;

use crate::{RunId, Splits};

/// A finished run, as the records keep it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedRun {
    pub id: RunId,
    /// When it ended, in Unix milliseconds.
    pub time: u64,
    pub score: u64,
    /// This is 0 where version 1 kept only the score.
    pub steps: u64,
    pub splits: Splits,
    /// The replay code, which is empty where it is not kept.
    pub replay: String,
    /// The player's seat in an online match, whose rounds are then the score.
    pub seat: Option<u64>,
}

impl FinishedRun {
    /// A lower rank is better. Runs rank by score, then by fewer steps, then by which came first.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.steps == 0, self.steps, self.time, self.id)
    }

    /// Merges another entry of the same run, by keeping the one that got further.
    pub(super) fn merge(&mut self, other: Self) {
        let progress = |entry: &Self| (entry.score, entry.steps, entry.time, entry.replay.len());
        if progress(&other) > progress(self) {
            *self = other;
        }
    }
}

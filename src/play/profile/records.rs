//! The records of one set of rules. Merging two copies never lowers anything and changes nothing
//! when repeated, which is what makes imports and two open tabs safe.

use super::finished_run::splits_json;
use super::json::{Fields, ReadError, Writer};
use super::sorted::sorted_by_key;
use super::tallies::Tallies;
use super::{FinishedRun, SavedRun, Totals};
use crate::play::{RunId, Splits};

const VERSION: u64 = 2;
const BEST_RUNS: usize = 5;
const RECENT_RUNS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// It may belong to a run that is not finished yet.
    pub top_score: u64,
    pub best_splits: Splits,
    /// A daily game that was played on its own date, and so counts for the streak.
    pub played_on_the_day: bool,
    /// The best and the most recent runs, each once, newest first.
    runs: Vec<FinishedRun>,
    tallies: Tallies,
}

/// Reading.
impl Records {
    /// Best first.
    pub fn best_runs(&self) -> Vec<&FinishedRun> {
        let mut runs = sorted_by_key(&self.runs, |run| run.rank());
        runs.truncate(BEST_RUNS);
        runs
    }

    /// Newest first.
    pub fn recent_runs(&self) -> &[FinishedRun] {
        &self.runs[..self.runs.len().min(RECENT_RUNS)]
    }

    pub fn totals(&self) -> Totals {
        self.tallies.sum()
    }

    /// Whether a run that a backup may hold has been finished here, or in a browser merged in.
    pub(super) fn has_finished(&self, id: RunId) -> bool {
        self.tallies.get(id.number()).is_some()
    }

    /// Like [`has_finished`](Self::has_finished), but not where `saved` has since got further.
    pub(super) fn supersedes(&self, saved: &SavedRun) -> bool {
        let Some(tally) = self.tallies.get(saved.id.number()) else { return false };
        let scores_more = |run: &FinishedRun| run.id == saved.id && saved.score > Some(run.score);
        saved.is_practice || (tally.steps >= saved.steps && !self.runs.iter().any(scores_more))
    }

    /// The end and the code of each run whose replay is kept.
    pub(super) fn replays(&self) -> impl Iterator<Item = (u64, &str)> {
        self.runs.iter().filter(|run| !run.replay.is_empty()).map(|run| (run.time, &*run.replay))
    }
}

/// Changing.
impl Records {
    /// Enters a finished run. A later entry of the same run updates the earlier.
    pub(super) fn enter(&mut self, run: FinishedRun) {
        self.best_splits.merge(run.splits);
        self.insert(run);
        self.prune();
    }

    /// Counts a run in the totals. One that `is_copied` counts once wherever it is finished.
    pub(super) fn count(&mut self, id: RunId, totals: Totals, is_copied: bool, fresh_id: u64) {
        if !(is_copied && self.tallies.raise(id.number(), totals)) {
            self.tallies.add_own(totals, fresh_id);
        }
    }

    /// Removes a run, and with it any best that it held. The totals go on counting it.
    pub(super) fn remove(&mut self, id: RunId) {
        let Some(place) = self.runs.iter().position(|run| run.id == id) else { return };
        let removed = self.runs.remove(place);
        if removed.score >= self.top_score {
            self.top_score = self.runs.iter().map(|run| run.score).max().unwrap_or(0);
        }
        for (best, split) in self.best_splits.0.iter_mut().zip(removed.splits.0) {
            if *best == split {
                *best = 0;
            }
        }
        self.runs.iter().for_each(|run| self.best_splits.merge(run.splits));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.top_score = self.top_score.max(other.top_score);
        self.played_on_the_day |= other.played_on_the_day;
        self.best_splits.merge(other.best_splits);
        self.tallies.merge(other.tallies);
        other.runs.into_iter().for_each(|run| self.insert(run));
        self.prune();
    }

    /// Removes the replays of runs that ended by `time`, and says whether there were any.
    pub(super) fn remove_replays(&mut self, time: u64) -> bool {
        let old = self.runs.iter_mut().filter(|run| run.time <= time && !run.replay.is_empty());
        old.map(|run| run.replay.clear()).count() > 0
    }

    fn insert(&mut self, mut run: FinishedRun) {
        if let Some(place) = self.runs.iter().position(|other| other.id == run.id) {
            run.update(self.runs.remove(place));
        }
        self.top_score = self.top_score.max(run.score);
        let place = self.runs.partition_point(|other| (other.time, other.id) > (run.time, run.id));
        self.runs.insert(place, run);
    }

    /// Keeps the best and the most recent runs, and the replays of the best and the very last.
    fn prune(&mut self) {
        if self.runs.len() <= BEST_RUNS {
            return;
        }
        let best = Vec::from_iter(self.best_runs().iter().map(|run| run.id));
        for (age, mut run) in std::mem::take(&mut self.runs).into_iter().enumerate() {
            let is_best = best.contains(&run.id);
            if !is_best && age > 0 {
                run.replay = String::new();
            }
            if is_best || age < RECENT_RUNS {
                self.runs.push(run);
            }
        }
    }
}

/// Storing.
impl Records {
    pub(super) fn read(fields: &Fields<'_>) -> Result<Self, ReadError> {
        let version = fields.version(VERSION)?;
        let mut records = Self {
            top_score: fields.required("top")?,
            best_splits: fields.optional("splits")?,
            played_on_the_day: fields.optional("on_the_day")?,
            runs: Vec::new(),
            tallies: Tallies::read(fields)?,
        };
        // Version 1 had a run in each of two lists, which `insert` makes one again.
        let lists: &[_] = if version == 1 { &["best", "recent"] } else { &["runs"] };
        for list in lists {
            fields.each(list, &mut |run| {
                records.insert(FinishedRun::read(&run.fields()?, version)?);
                if records.runs.len() > BEST_RUNS + RECENT_RUNS {
                    records.prune();
                }
                Ok(())
            })?;
        }
        Ok(records)
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        let (splits, mut runs) = (self.best_splits, Writer::default());
        for run in &self.runs {
            runs.item(&run.to_json());
        }
        fields
            .field("version", &VERSION)
            .field("top", &self.top_score)
            .field_if(splits != Splits::default(), "splits", &splits_json(splits))
            .flag("on_the_day", self.played_on_the_day)
            .field("runs", &runs.list());
        self.tallies.write(fields);
    }
}

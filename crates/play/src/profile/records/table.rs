use super::finished_run::FinishedRun;
use super::totals::{Subtotals, Totals};
use super::tries::{Tries, Try};
use crate::{RunId, Splits};

const BEST_RUNS: usize = 5;
const RECENT_RUNS: usize = 30;

/// One table of records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The top score may belong to a run that is not finished yet.
    pub top_score: u64,
    pub best_splits: Splits,
    /// This is a daily game that was played on its own date, and so counts for the streak.
    pub played_on_the_day: bool,
    /// Only a daily game has any.
    pub tries: Tries,
    /// The best and the most recent runs and a daily game's result, each once, newest first.
    pub(super) runs: Vec<FinishedRun>,
    pub(super) subtotals: Subtotals,
}

impl Records {
    /// Every run that is kept, which can be more than the best and the recent ones.
    pub(crate) fn runs(&self) -> &[FinishedRun] {
        &self.runs
    }

    /// The best runs, best first.
    pub fn best_runs(&self) -> Vec<&FinishedRun> {
        let mut runs = Vec::from_iter(&self.runs);
        runs.sort_unstable_by_key(|run| run.rank());
        runs.truncate(BEST_RUNS);
        runs
    }

    /// The most recent runs, newest first.
    pub fn recent_runs(&self) -> &[FinishedRun] {
        &self.runs[..self.runs.len().min(RECENT_RUNS)]
    }

    pub fn totals(&self) -> Totals {
        self.subtotals.sum()
    }

    /// How many steps a run that a backup may hold was finished in, here or in a browser whose
    /// records were merged in.
    pub(in crate::profile) fn finished_steps(&self, id: RunId) -> Option<u64> {
        self.subtotals.get(id.number()).map(|subtotal| subtotal.steps)
    }

    /// A finished run, while it is kept.
    pub fn run(&self, id: RunId) -> Option<&FinishedRun> {
        self.runs.iter().find(|run| run.id == id)
    }

    pub(crate) fn score_of(&self, id: RunId) -> Option<u64> {
        self.run(id).map(|run| run.score)
    }

    /// Makes a try of each run that is not one, since a table of version 1 or 2 lists none.
    pub(in crate::profile) fn list_runs_as_tries(&mut self) {
        if self.tries.count() == 0 {
            self.tries.add_forgotten(self.totals().games.saturating_sub(self.runs.len() as u64));
        }
        for run in &self.runs {
            self.tries.add(Try { time: run.time, id: run.id, is_practice: false });
        }
    }

    /// The end time and the code of each run whose replay is kept.
    pub(in crate::profile) fn replays(&self) -> impl Iterator<Item = (u64, &str)> {
        self.runs.iter().filter(|run| !run.replay.is_empty()).map(|run| (run.time, &*run.replay))
    }

    /// Adds a finished run. A later entry of the same run updates the earlier.
    pub(in crate::profile) fn add_run(&mut self, run: FinishedRun) {
        self.best_splits.merge(run.splits);
        self.insert(run);
        self.prune();
    }

    /// Counts a run in the totals. One that `is_copied` counts once wherever it is finished.
    pub(in crate::profile) fn add_to_totals(
        &mut self,
        id: RunId,
        totals: Totals,
        is_copied: bool,
        fresh_id: u64,
    ) {
        if !(is_copied && self.subtotals.raise(id.number(), totals)) {
            self.subtotals.add_own(totals, fresh_id);
        }
    }

    /// Takes a run off the list, for a later end of the same game to take its place.
    pub(crate) fn withdraw_run(&mut self, id: RunId) {
        self.runs.retain(|run| run.id != id);
    }

    /// Removes a run, and with it any best that it held. The totals go on counting it.
    pub(in crate::profile) fn remove_run(&mut self, id: RunId) {
        let Some(index) = self.runs.iter().position(|run| run.id == id) else { return };
        let removed = self.runs.remove(index);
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

    pub(in crate::profile) fn merge(&mut self, mut other: Self) {
        if self.tries.count() + other.tries.count() > 0 {
            self.list_runs_as_tries();
            other.list_runs_as_tries();
            self.tries.merge(other.tries);
        }
        self.top_score = self.top_score.max(other.top_score);
        self.played_on_the_day |= other.played_on_the_day;
        self.best_splits.merge(other.best_splits);
        self.subtotals.merge(other.subtotals);
        other.runs.into_iter().for_each(|run| self.insert(run));
        self.prune();
    }

    /// Removes the replays of runs that ended by `time`, and returns whether there were any.
    pub(in crate::profile) fn remove_replays(&mut self, time: u64) -> bool {
        let old = self.runs.iter_mut().filter(|run| run.time <= time && !run.replay.is_empty());
        old.map(|run| run.replay.clear()).count() > 0
    }

    /// Adds a run that was read from storage. It prunes only a list that is longer than any release
    /// writes, so that reading takes no replay away and a long list stays quick to read.
    pub(super) fn restore_run(&mut self, run: FinishedRun) {
        self.insert(run);
        if self.runs.len() > BEST_RUNS + RECENT_RUNS + 1 {
            self.prune();
        }
    }

    fn insert(&mut self, mut run: FinishedRun) {
        if let Some(index) = self.runs.iter().position(|other| other.id == run.id) {
            run.merge(self.runs.remove(index));
        }
        self.top_score = self.top_score.max(run.score);
        let index = self.runs.partition_point(|other| (other.time, other.id) > (run.time, run.id));
        self.runs.insert(index, run);
    }

    /// Keeps the best runs, a daily game's result and the very last run whole, and the other recent
    /// runs without their replays.
    fn prune(&mut self) {
        if self.runs.len() <= BEST_RUNS {
            return;
        }
        let best = self.best_runs().into_iter().map(|run| run.id);
        let lasting = Vec::from_iter(best.chain(self.tries.result()));
        for (age, mut run) in std::mem::take(&mut self.runs).into_iter().enumerate() {
            let is_lasting = lasting.contains(&run.id);
            if !is_lasting && age > 0 {
                run.replay = String::new();
            }
            if is_lasting || age < RECENT_RUNS {
                self.runs.push(run);
            }
        }
    }
}

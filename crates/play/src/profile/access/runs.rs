//! The saved runs, from their first step to their entry in the records.

use std::cmp::Reverse;

use super::profile::Profile;
use crate::profile::documents::{Document, DocumentName, RUN_PREFIXES, SavedRun};
use crate::profile::records::{FinishedRun, Totals};
use crate::{RecordKey, RunId, Source};

impl Profile {
    /// Every run that can be continued, the most recently played first.
    pub fn unfinished(&self) -> Vec<SavedRun> {
        let mut runs = Vec::<SavedRun>::new();
        for run in self.stored_runs() {
            if runs.iter().all(|other| other.id != run.id) {
                runs.extend(self.saved_run(run.id, run.source));
            }
        }
        runs.sort_unstable_by_key(|run| (Reverse(run.time), run.id));
        runs
    }

    /// The run that opens with `source`, if one is waiting.
    pub(crate) fn run_to_resume(&self, source: Source) -> Option<SavedRun> {
        self.unfinished().into_iter().find(|run| run.source == source && !run.is_set_aside)
    }

    pub fn saved_run(&self, id: RunId, source: Source) -> Option<SavedRun> {
        // An older tab may have played it further under its old name.
        let names = [DocumentName::Version1Run(source), DocumentName::Run(id)];
        let copies = names.into_iter().filter_map(|name| self.load_run(name));
        let furthest = copies.filter(|run| run.id == id).max_by_key(|run| run.steps);
        furthest.filter(|run| !self.is_finished_elsewhere(run))
    }

    pub(crate) fn save_run(&mut self, run: SavedRun) {
        let (id, source) = (run.id, run.source);
        if self.store.save(DocumentName::Run(id), Document::Run(run)) {
            self.remove_version_1_save(id, source);
        }
    }

    /// Removes a run's save, and adds its `result` to the records. A practice run has no result.
    pub(crate) fn finish_run(
        &mut self,
        id: RunId,
        source: Source,
        result: Option<(FinishedRun, Totals)>,
        fresh_id: u64,
    ) {
        let is_copied = self.saved_run(id, source).is_some_and(|run| run.is_copied);
        // The save goes first, since the result may need its room.
        self.remove_save(id, source);
        if is_copied || result.is_some() {
            let (finished, totals) = result.unzip();
            self.change_records(source, |records| {
                records.add_to_totals(id, totals.unwrap_or_default(), is_copied, fresh_id);
                if let Some(finished) = finished {
                    records.add_run(finished);
                }
            });
        }
    }

    /// Removes a finished run. The top score falls to the next best run's, which may be unfinished.
    pub(crate) fn remove_from_records(&mut self, key: RecordKey, id: RunId) {
        let counts = |run: &SavedRun| run.counts() && key == run.source.into();
        let best_unfinished =
            self.unfinished().into_iter().filter(counts).filter_map(|run| run.score).max();
        self.change_records(key, |records| {
            records.remove_run(id);
            records.top_score = records.top_score.max(best_unfinished.unwrap_or(0));
        });
    }

    /// Removes the saves of runs that turn out to have been finished in another browser.
    pub(super) fn remove_finished_saves(&mut self) {
        for run in self.stored_runs() {
            if self.saved_run(run.id, run.source).is_none() {
                self.remove_save(run.id, run.source);
            }
        }
    }

    /// Whether a copy of `run` has been finished, and this one has not got further since.
    fn is_finished_elsewhere(&self, run: &SavedRun) -> bool {
        if !run.is_copied {
            return false;
        }
        let records = self.records(run.source);
        let Some(finished_steps) = records.finished_steps(run.id) else { return false };
        let scores_more = records.score_of(run.id).is_some_and(|score| run.score > Some(score));
        let earlier_steps = run.earlier_entry.map_or(0, |entry| entry.steps);
        !run.counts() || (earlier_steps + finished_steps >= run.steps && !scores_more)
    }

    fn stored_runs(&self) -> Vec<SavedRun> {
        self.store.names(&RUN_PREFIXES).into_iter().filter_map(|name| self.load_run(name)).collect()
    }

    fn load_run(&self, name: DocumentName) -> Option<SavedRun> {
        match self.store.load(name)? {
            Document::Run(run) => Some(run),
            _ => None,
        }
    }

    fn remove_save(&mut self, id: RunId, source: Source) {
        self.store.remove(DocumentName::Run(id));
        self.remove_version_1_save(id, source);
    }

    fn remove_version_1_save(&mut self, id: RunId, source: Source) {
        let name = DocumentName::Version1Run(source);
        if self.load_run(name).is_some_and(|run| run.id == id) {
            self.store.remove(name);
        }
    }
}

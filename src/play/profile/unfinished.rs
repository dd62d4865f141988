//! The saved runs, from their first step to their entry in the records.

use std::cmp::Reverse;

use super::document::{Document, Name};
use super::sorted::sorted_by_key;
use super::{FinishedRun, Profile, SavedRun, Totals};
use crate::play::{Choice, RunId};

/// Storage keys start with one of these, by their version.
pub(super) const KINDS_OF_RUN: [&str; 2] = ["run:", "game:"];

impl Profile {
    /// Every run that can be continued, the most recently played first.
    pub fn unfinished(&self) -> Vec<SavedRun> {
        let mut runs = Vec::<SavedRun>::new();
        for run in self.stored_runs() {
            if runs.iter().all(|other| other.id != run.id) {
                runs.extend(self.saved_run(run.id, run.choice));
            }
        }
        sorted_by_key(runs, |run| (Reverse(run.time), run.id))
    }

    /// The run that opens with `choice`, if one is waiting.
    pub(in crate::play) fn run_to_resume(&self, choice: Choice) -> Option<SavedRun> {
        self.unfinished().into_iter().find(|run| run.choice == choice && !run.is_set_aside)
    }

    pub(in crate::play) fn saved_run(&self, id: RunId, choice: Choice) -> Option<SavedRun> {
        // An older tab may have played it further under its old name.
        let copies = [Name::RunOfChoice(choice), Name::Run(id)].map(|name| self.load_run(name));
        let copies = copies.into_iter().flatten().filter(|run| run.id == id);
        copies.max_by_key(|run| run.steps).filter(|run| !self.is_superseded(run))
    }

    pub(in crate::play) fn save_run(&mut self, run: SavedRun) {
        let (id, choice) = (run.id, run.choice);
        if self.vault.save(Name::Run(id), Document::Run(run)) {
            self.remove_version_1(id, choice);
        }
    }

    /// Ends a run: removes its save, and enters its `result` unless it was practice.
    pub(in crate::play) fn finish_run(
        &mut self,
        id: RunId,
        choice: Choice,
        result: Option<(FinishedRun, Totals)>,
        fresh_id: u64,
    ) {
        let is_copied = self.saved_run(id, choice).is_some_and(|run| run.is_copied);
        // First, since the entry may need the room.
        self.remove_run(id, choice);
        if is_copied || result.is_some() {
            let (entry, totals) = result.unzip();
            self.change_records(choice, |records| {
                records.count(id, totals.unwrap_or_default(), is_copied, fresh_id);
                if let Some(entry) = entry {
                    records.enter(entry);
                }
            });
        }
    }

    /// Removes the saves of runs that turn out to have been finished in another browser.
    pub(super) fn sweep_finished_runs(&mut self) {
        for run in self.stored_runs() {
            if self.saved_run(run.id, run.choice).is_none() {
                self.remove_run(run.id, run.choice);
            }
        }
    }

    fn is_superseded(&self, run: &SavedRun) -> bool {
        run.is_copied && self.records(run.choice).supersedes(run)
    }

    fn stored_runs(&self) -> Vec<SavedRun> {
        self.vault.names(&KINDS_OF_RUN).into_iter().filter_map(|name| self.load_run(name)).collect()
    }

    fn load_run(&self, name: Name) -> Option<SavedRun> {
        match self.vault.load(name)? {
            Document::Run(run) => Some(run),
            _ => None,
        }
    }

    fn remove_run(&mut self, id: RunId, choice: Choice) {
        self.vault.remove(Name::Run(id));
        self.remove_version_1(id, choice);
    }

    fn remove_version_1(&mut self, id: RunId, choice: Choice) {
        let name = Name::RunOfChoice(choice);
        if self.load_run(name).is_some_and(|run| run.id == id) {
            self.vault.remove(name);
        }
    }
}

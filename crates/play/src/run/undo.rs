//! Taking back the end of a puzzle, whether by a crash or a restart. It still counts as one game.

use super::entry::{Entry, Restarted};
use super::state::Run;
use super::status::Status;

impl Run {
    /// The entry of an end that Undo has taken back.
    pub(crate) fn earlier_entry(&self) -> Option<Entry> {
        self.earlier_entry
    }

    pub(crate) fn set_earlier_entry(&mut self, entry: Option<Entry>) {
        self.earlier_entry = entry;
    }

    /// What the records count of the game once this run has been entered too.
    pub(crate) fn final_entry(&self) -> Option<Entry> {
        if !self.counts() {
            return self.earlier_entry;
        }
        let (apples, steps) = self.earlier_entry.map_or((0, 0), |was| (was.apples, was.steps));
        Some(Entry {
            id: self.id,
            apples: apples.max(self.game.apples_eaten_by_players().into()),
            steps: steps.max(self.game.steps().into()),
        })
    }

    pub(crate) fn restarted(&self) -> Option<&Restarted> {
        self.restarted.as_deref()
    }

    pub(crate) fn set_restarted(&mut self, restarted: Option<Restarted>) {
        self.restarted = restarted.map(Box::new);
    }

    /// What Undo should bring back if this run is restarted now.
    pub(crate) fn before_restart(&self) -> Option<Restarted> {
        if !self.is_puzzle() || self.is_demo || self.status == Status::Won {
            return None;
        }
        // The step of a crash is no place to come back to.
        let steps = self.game.steps().saturating_sub(self.game.outcome().is_some().into());
        if steps == 0 {
            // A second restart in a row must not push out the first.
            return self.restarted().cloned();
        }
        let mut replay = self.replay.clone();
        replay.truncate(steps);
        Some(Restarted { replay, entry: self.final_entry() })
    }
}

//! The tries at a daily game, in the order in which they began.

use crate::RunId;
use crate::id::MAX_NUMBER;

/// Later tries than this have no number.
const MAX_TRIES: usize = 100;

/// Tries sort by their time, and every browser settles a tie the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Try {
    /// When it began, in Unix milliseconds.
    pub time: u64,
    pub id: RunId,
    /// It had help from its first step.
    pub is_practice: bool,
}

/// A try stays listed when its run is removed, so no later one can take its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries(Vec<Try>);

impl Tries {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Which try a run is, from 1.
    pub fn number_of(&self, id: RunId) -> Option<usize> {
        self.0.iter().position(|one| one.id == id).map(|index| index + 1)
    }

    pub fn next_number(&self) -> Option<usize> {
        (self.count() < MAX_TRIES).then(|| self.count() + 1)
    }

    /// The run that is the day's result: the first try that began without help.
    pub fn result(&self) -> Option<RunId> {
        self.0.iter().find(|one| !one.is_practice).map(|one| one.id)
    }

    pub(super) fn all(&self) -> &[Try] {
        &self.0
    }

    /// Adds a try after all the others, even if the clock has been put back.
    pub(in crate::profile) fn begin(&mut self, id: RunId, time: u64, is_practice: bool) {
        let earliest = self.0.last().map_or(0, |last| MAX_NUMBER.min(last.time + 1));
        self.add(Try { time: time.max(earliest), id, is_practice });
    }

    /// Of two entries of one run, the earlier is kept.
    pub(super) fn add(&mut self, mut new: Try) {
        if let Some(index) = self.0.iter().position(|one| one.id == new.id) {
            new = new.min(self.0.remove(index));
        }
        self.0.insert(self.0.partition_point(|one| *one < new), new);
        self.0.truncate(MAX_TRIES);
    }

    /// Adds games of which only the count is left. Any of them may have been the first, so they go
    /// before the rest, under ids that every browser gives them.
    pub(super) fn add_forgotten(&mut self, count: u64) {
        for number in 1..=count.min(MAX_TRIES as u64) {
            self.add(Try { time: 0, id: RunId::new(number), is_practice: false });
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|one| self.add(one));
    }
}

//! Totals that can be merged any number of times, and still count each game once.

use crate::id::MAX_NUMBER;

/// This is far more than anyone has, and few enough to read quickly.
pub const MAX_SUBTOTALS: usize = 2_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub apples: u64,
    pub steps: u64,
}

impl Totals {
    pub fn plus(self, other: Self) -> Self {
        self.combined(other, |own, other| (own + other).min(MAX_NUMBER))
    }

    /// What these totals add to those that are `counted` already.
    pub(crate) fn beyond(self, counted: Self) -> Self {
        self.combined(counted, u64::saturating_sub)
    }

    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            games: combine(self.games, other.games),
            wins: combine(self.wins, other.wins),
            apples: combine(self.apples, other.apples),
            steps: combine(self.steps, other.steps),
        }
    }
}

/// The parts that add up to the totals. Each only ever rises, so a merge keeps the higher copy.
///
/// A browser adds its runs to a subtotal of its own. A run that another browser may finish too gets
/// one to itself, under the run's id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Subtotals {
    /// These are sorted by id.
    by_id: Vec<(u64, Totals)>,
    /// The id of this browser's subtotal, or 0 before its first game.
    own_id: u64,
}

impl Subtotals {
    pub fn new(own_id: u64) -> Self {
        Self { by_id: Vec::new(), own_id }
    }

    pub fn own_id(&self) -> u64 {
        self.own_id
    }

    pub fn all(&self) -> &[(u64, Totals)] {
        &self.by_id
    }

    pub fn sum(&self) -> Totals {
        self.by_id.iter().fold(Totals::default(), |sum, (_, totals)| sum.plus(*totals))
    }

    pub fn get(&self, id: u64) -> Option<Totals> {
        self.index_of(id).ok().map(|index| self.by_id[index].1)
    }

    pub fn get_or_insert(&mut self, id: u64) -> &mut Totals {
        let index = self.index_of(id).unwrap_or_else(|index| {
            self.by_id.insert(index, (id, Totals::default()));
            index
        });
        &mut self.by_id[index].1
    }

    /// Adds to this browser's subtotal, which takes its id from `fresh_id` if it has none yet.
    pub fn add_own(&mut self, totals: Totals, fresh_id: u64) {
        if self.own_id == 0 {
            self.own_id = fresh_id % MAX_NUMBER + 1;
        }
        let subtotal = self.get_or_insert(self.own_id);
        *subtotal = subtotal.plus(totals);
    }

    /// Raises the subtotal of `id` to `totals`, and returns whether there was room for it.
    pub fn raise(&mut self, id: u64, totals: Totals) -> bool {
        // One place stays free for this browser's own subtotal.
        let has_room = self.by_id.len() + 1 < MAX_SUBTOTALS || self.get(id).is_some();
        if has_room {
            let subtotal = self.get_or_insert(id);
            *subtotal = subtotal.combined(totals, u64::max);
        }
        has_room
    }

    pub fn merge(&mut self, other: Self) {
        for (id, totals) in other.by_id {
            self.raise(id, totals);
        }
    }

    fn index_of(&self, id: u64) -> Result<usize, usize> {
        self.by_id.binary_search_by_key(&id, |(id, _)| *id)
    }
}

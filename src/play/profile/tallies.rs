//! Totals that can be merged any number of times, and still count each game once.

use super::json::{Fields, MAX_NUMBER, ReadError, Writer};

/// Far more than anyone has, and few enough to read quickly.
pub const MAX_TALLIES: usize = 2_000;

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

    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            games: combine(self.games, other.games),
            wins: combine(self.wins, other.wins),
            apples: combine(self.apples, other.apples),
            steps: combine(self.steps, other.steps),
        }
    }
}

/// Each tally only ever rises, so a merge keeps the higher copy of each.
///
/// A browser adds its runs to a tally of its own. A run that another browser may finish too gets
/// one to itself, under the run's id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tallies {
    /// In the order of their ids.
    by_id: Vec<(u64, Totals)>,
    /// The id of this browser's tally, or 0 before its first game.
    own_id: u64,
}

impl Tallies {
    pub fn sum(&self) -> Totals {
        self.by_id.iter().fold(Totals::default(), |sum, (_, totals)| sum.plus(*totals))
    }

    pub fn get(&self, id: u64) -> Option<Totals> {
        self.place_of(id).ok().map(|place| self.by_id[place].1)
    }

    /// `fresh_id` names this browser's tally if it has none yet.
    pub fn add_own(&mut self, totals: Totals, fresh_id: u64) {
        if self.own_id == 0 {
            self.own_id = fresh_id % MAX_NUMBER + 1;
        }
        let tally = self.tally(self.own_id);
        *tally = tally.plus(totals);
    }

    /// Raises the tally of `id` to `totals`, and says whether there was room for it.
    pub fn raise(&mut self, id: u64, totals: Totals) -> bool {
        // One place stays free for this browser's own tally.
        let has_room = self.by_id.len() + 1 < MAX_TALLIES || self.get(id).is_some();
        if has_room {
            let tally = self.tally(id);
            *tally = tally.combined(totals, u64::max);
        }
        has_room
    }

    pub fn merge(&mut self, other: Self) {
        for (id, totals) in other.by_id {
            self.raise(id, totals);
        }
    }

    fn place_of(&self, id: u64) -> Result<usize, usize> {
        self.by_id.binary_search_by_key(&id, |(id, _)| *id)
    }

    fn tally(&mut self, id: u64) -> &mut Totals {
        let place = self.place_of(id).unwrap_or_else(|place| {
            self.by_id.insert(place, (id, Totals::default()));
            place
        });
        &mut self.by_id[place].1
    }

    pub fn read(fields: &Fields<'_>) -> Result<Self, ReadError> {
        let mut tallies = Self { by_id: Vec::new(), own_id: fields.required("own_tally")? };
        fields.each("tallies", &mut |tally| {
            let tally = tally.fields()?;
            *tallies.tally(tally.required("id")?) = Totals {
                games: tally.required("games")?,
                wins: tally.required("wins")?,
                apples: tally.required("apples")?,
                steps: tally.required("steps")?,
            };
            (tallies.by_id.len() <= MAX_TALLIES).then_some(()).ok_or(ReadError::Field("tallies"))
        })?;
        Ok(tallies)
    }

    pub fn write(&self, fields: &mut Writer) {
        let mut list = Writer::default();
        for (id, Totals { games, wins, apples, steps }) in &self.by_id {
            let mut tally = Writer::default();
            tally.field("id", id).field("games", games).field("wins", wins);
            list.item(&tally.field("apples", apples).field("steps", steps).object());
        }
        fields.field("tallies", &list.list()).field("own_tally", &self.own_id);
    }
}

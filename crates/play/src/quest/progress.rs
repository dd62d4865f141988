use super::level::QuestLevel;

/// The stars of each level that is won or skipped, sorted by its id. A skipped level has 0.
///
/// Stars only ever rise, so any two copies merge. The ids of a later release are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuestProgress(Vec<(String, u8)>);

impl QuestProgress {
    /// This leaves room for the levels of many later releases.
    pub(crate) const MAX_LEVELS: usize = 1_000;

    /// Returns `None` for a level that is neither won nor skipped.
    pub fn stars(&self, number: usize) -> Option<u8> {
        let id = QuestLevel::numbered(number)?.id;
        self.0.iter().find(|(other, _)| other == id).map(|&(_, stars)| stars)
    }

    pub fn total_stars(&self) -> u64 {
        QuestLevel::numbers().filter_map(|number| self.stars(number)).map(u64::from).sum()
    }

    /// Whether the level can be picked on the map. A link opens any level.
    pub fn is_open(&self, number: usize) -> bool {
        number == 1 || self.stars(number).or(self.stars(number - 1)).is_some()
    }

    /// The first level that is neither won nor skipped, or else the first with the fewest stars.
    pub fn next_level(&self) -> usize {
        QuestLevel::numbers().min_by_key(|&number| self.stars(number)).unwrap_or(1)
    }

    pub(crate) fn stars_by_id(&self) -> &[(String, u8)] {
        &self.0
    }

    /// Gives a level `stars`, unless it has more.
    pub(crate) fn raise(&mut self, id: &str, stars: u8) {
        match self.0.binary_search_by(|(other, _)| other.as_str().cmp(id)) {
            Ok(index) => self.0[index].1 = stars.max(self.0[index].1),
            Err(index) => self.0.insert(index, (id.into(), stars)),
        }
    }

    /// Unknown levels may fill only half of the room, so that the result can always be read again.
    pub(crate) fn merge(&mut self, other: Self) {
        for (id, stars) in other.0 {
            if self.0.len() < Self::MAX_LEVELS / 2 || QuestLevel::all().any(|level| level.id == id)
            {
                self.raise(&id, stars);
            }
        }
    }
}

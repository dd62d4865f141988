use std::ops::RangeInclusive;

use super::level::{MAX_STARS, QuestLevel};

/// What the player has done in each level. The ids of a later release are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuestProgress {
    /// The stars of each level that is won or skipped. A skipped level has 0.
    pub(crate) stars: LevelCounts,
    /// How often each level's speed has been switched. An odd count means that it is slow.
    /// With a count and not a flag, an old backup does not undo a later choice.
    pub(crate) speed_switches: LevelCounts,
}

/// A number for some of the levels, sorted by id. Two copies merge by the higher of each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LevelCounts(Vec<(String, u8)>);

impl QuestProgress {
    /// This leaves room for the levels of many later releases.
    pub(crate) const MAX_LEVELS: usize = 1_000;

    /// Returns `None` for a level that is neither won nor skipped.
    pub fn stars(&self, number: usize) -> Option<u8> {
        self.stars.get(QuestLevel::numbered(number)?.id)
    }

    pub fn total_stars(&self) -> u64 {
        self.stars_in(QuestLevel::numbers())
    }

    pub fn stars_in(&self, numbers: RangeInclusive<usize>) -> u64 {
        numbers.filter_map(|number| self.stars(number)).map(u64::from).sum()
    }

    pub fn is_won(&self, number: usize) -> bool {
        self.stars(number) > Some(0)
    }

    /// Whether the last level is won, and every other is won or skipped.
    pub fn is_finished(&self) -> bool {
        let mut numbers = QuestLevel::numbers();
        self.is_won(*numbers.end()) && numbers.all(|number| self.stars(number).is_some())
    }

    /// Whether the level can be picked on the map. A link opens any level.
    pub fn is_open(&self, number: usize) -> bool {
        number == 1 || self.stars(number).or(self.stars(number - 1)).is_some()
    }

    /// The first level that is neither won nor skipped, or else the first with the fewest stars.
    /// Once the quest is finished it is the last that lacks a star, so the dragon stays far along.
    pub fn next_level(&self) -> usize {
        if self.is_finished() {
            let lacks_star = |&number: &usize| self.stars(number) < Some(MAX_STARS);
            return QuestLevel::numbers().rfind(lacks_star).unwrap_or(*QuestLevel::numbers().end());
        }
        QuestLevel::numbers().min_by_key(|&number| self.stars(number)).unwrap_or(1)
    }

    /// Whether the player has chosen the slower speed for `level`.
    pub fn is_slow(&self, level: &QuestLevel) -> bool {
        self.speed_switches.get(level.id).is_some_and(|switches| switches % 2 == 1)
    }

    pub(crate) fn set_slow(&mut self, level: &QuestLevel, is_slow: bool) {
        if self.is_slow(level) != is_slow {
            // The count starts again at its limit, so that the switch never sticks.
            let switches = self.speed_switches.entry(level.id);
            *switches = switches.wrapping_add(1);
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.stars.merge(other.stars);
        self.speed_switches.merge(other.speed_switches);
    }
}

impl LevelCounts {
    pub fn by_id(&self) -> &[(String, u8)] {
        &self.0
    }

    /// Gives a level `count`, unless it has more.
    pub fn raise(&mut self, id: &str, count: u8) {
        let own = self.entry(id);
        *own = count.max(*own);
    }

    fn get(&self, id: &str) -> Option<u8> {
        self.0.iter().find(|(other, _)| other == id).map(|&(_, count)| count)
    }

    fn entry(&mut self, id: &str) -> &mut u8 {
        let found = self.0.binary_search_by(|(other, _)| other.as_str().cmp(id));
        let index = found.unwrap_or_else(|index| {
            self.0.insert(index, (id.into(), 0));
            index
        });
        &mut self.0[index].1
    }

    /// Unknown levels may fill only half of the room, so that the result can always be read again.
    fn merge(&mut self, other: Self) {
        for (id, count) in other.0 {
            let has_room = self.0.len() < QuestProgress::MAX_LEVELS / 2;
            if has_room || QuestLevel::all().any(|level| level.id == id) {
                self.raise(&id, count);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_stars(stars_of: impl Fn(usize) -> u8) -> QuestProgress {
        let mut progress = QuestProgress::default();
        for number in QuestLevel::numbers() {
            progress.stars.raise(QuestLevel::numbered(number).unwrap().id, stars_of(number));
        }
        progress
    }

    #[test]
    fn a_finished_quest_goes_on_from_the_last_level_that_lacks_a_star() {
        assert_eq!(with_stars(|number| if number < 30 { 2 } else { 3 }).next_level(), 29);
        assert_eq!(with_stars(|_| 3).next_level(), 40);
    }
}

//! The quest: five worlds of eight levels, and the stars that a run earns.

mod worlds;

#[cfg(test)]
pub(crate) mod tests;

use std::ops::RangeInclusive;

pub(crate) use worlds::WORLDS;

use crate::game::level::{Goal, Level};
use crate::game::{Game, Outcome};

pub(crate) const MOST_STARS: u8 = 3;

pub(crate) struct QuestWorld {
    pub name: &'static str,
    /// The wardrobe's world that it is played on, unless the player has picked one.
    pub ground: &'static str,
    pub levels: [QuestLevel; 8],
}

/// A built-in level, with what the quest adds to it.
pub(crate) struct QuestLevel {
    /// What progress is kept under.
    pub id: &'static str,
    /// Its idea, in a line for the player.
    pub tip: &'static str,
    /// What the second star asks for, and the third.
    targets: [u32; 2],
    text: &'static str,
}

/// What a win must also do to earn a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StarTarget {
    WithinSteps(u32),
    Score(u32),
}

impl QuestWorld {
    pub fn of_level(number: usize) -> Option<&'static Self> {
        WORLDS.get(number.checked_sub(1)? / WORLDS[0].levels.len())
    }
}

impl QuestLevel {
    /// In the order of their numbers.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        WORLDS.iter().flat_map(|world| &world.levels)
    }

    /// Numbers count from 1, through all the worlds.
    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    pub fn numbers() -> RangeInclusive<usize> {
        1..=Self::all().count()
    }

    /// The number of the built-in level that `level` is, title and all.
    pub fn number_of(level: &Level) -> Option<usize> {
        // Reading a level takes much longer than finding its title.
        let is_it = |entry: &Self| entry.text.contains(&level.title) && entry.level() == *level;
        Self::all().position(|entry| !level.title.is_empty() && is_it(entry)).map(|place| place + 1)
    }

    pub fn level(&self) -> Level {
        Level::from_text(self.text).expect("the tests read every built-in level")
    }

    /// For the second star and the third. Where the steps are fixed by the goal, the score counts.
    pub fn star_targets(&self) -> [StarTarget; 2] {
        let is_timed = matches!(self.level().goal, Goal::Steps(_));
        self.targets.map(if is_timed { StarTarget::Score } else { StarTarget::WithinSteps })
    }

    /// None unless `game` is won. Then one, and one more for each target.
    pub fn stars(&self, game: &Game) -> u8 {
        let is_done = |target: &StarTarget| match *target {
            StarTarget::WithinSteps(steps) => game.steps() <= steps,
            StarTarget::Score(score) => game.score() >= score,
        };
        match game.outcome() {
            Some(Outcome::Won) => 1 + self.star_targets().into_iter().filter(is_done).count() as u8,
            _ => 0,
        }
    }
}

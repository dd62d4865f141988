//! The quest's contents. A level's number is its place here, so none is ever moved or taken out.

use std::ops::RangeInclusive;

use art::wardrobe::{Dragon, bosses};
use engine::level::Level;
use words::{list, t};

use super::level::QuestLevel;
use crate::versus::boss_name;

const LEVELS_PER_CHAPTER: usize = 8;

pub struct Chapter {
    /// The chapter's folder in `levels/`.
    pub(super) id: &'static str,
    /// The wardrobe's world that its levels are played in, unless the player has picked one.
    pub world: &'static str,
    /// The rivals of its last level.
    pub bosses: &'static [Dragon],
    pub levels: [QuestLevel; LEVELS_PER_CHAPTER],
}

impl Chapter {
    pub fn of_level(number: usize) -> Option<&'static Self> {
        CHAPTERS.get(number.checked_sub(1)? / LEVELS_PER_CHAPTER)
    }

    /// The chapter whose last level has this number.
    pub fn ending_with(number: usize) -> Option<&'static Self> {
        Self::of_level(number).filter(|_| number.is_multiple_of(LEVELS_PER_CHAPTER))
    }

    /// The dragons of the rivals in the level with this number.
    pub fn bosses_of_level(number: usize) -> &'static [Dragon] {
        Self::ending_with(number).map_or(&[], |chapter| chapter.bosses)
    }

    /// The chapter's place in the quest, from 0.
    pub fn index(&self) -> usize {
        CHAPTERS.iter().take_while(|other| other.id != self.id).count()
    }

    /// The numbers of its levels.
    pub fn numbers(&self) -> RangeInclusive<usize> {
        let before = self.index() * LEVELS_PER_CHAPTER;
        before + 1..=before + LEVELS_PER_CHAPTER
    }

    /// The names of its bosses together, such as "Lance and Pike".
    pub fn boss_names(&self) -> String {
        let name = |seat| boss_name(*self.numbers().end(), seat);
        list::and((1..=self.bosses.len()).filter_map(name))
    }

    /// What its bosses say as they enter.
    pub fn taunt(&self) -> String {
        t!(boss_taunt[self.id]).unwrap_or_default()
    }

    /// The headline for beating its bosses.
    pub fn victory(&self) -> String {
        t!(quest_victory[self.id]).unwrap_or_default()
    }

    pub fn name(&self) -> String {
        t!(quest_chapter_name[self.id]).unwrap_or_default()
    }
}

impl QuestLevel {
    /// Every level, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.iter().flat_map(|chapter| &chapter.levels)
    }

    /// Numbers count from 1, through all the chapters.
    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    pub fn numbers() -> RangeInclusive<usize> {
        1..=CHAPTERS.len() * LEVELS_PER_CHAPTER
    }

    /// The number of the built-in level that `level` is, title and all.
    pub fn number_of(level: &Level) -> Option<usize> {
        Self::all().position(|built_in| built_in.is(level)).map(|index| index + 1)
    }
}

/// Makes a level from its path in `levels/`, and its targets for the second star and the third.
macro_rules! level {
    ($id:literal, $targets:expr) => {
        QuestLevel::new($id, $targets, include_str!(concat!("../../levels/", $id, ".txt")))
    };
}

pub static CHAPTERS: [Chapter; 5] = [
    Chapter {
        id: "orchard",
        world: "meadow",
        bosses: &bosses::GRASS_SNAKE,
        levels: [
            level!("orchard/first-bite", [230, 170]),
            level!("orchard/garden-paths", [220, 160]),
            level!("orchard/over-the-edge", [340, 250]),
            level!("orchard/prize-pumpkin", [19, 29]),
            level!("orchard/butterflies", [280, 210]),
            level!("orchard/windfall", [350, 250]),
            level!("orchard/join-the-dots", [420, 300]),
            level!("orchard/the-grass-snake", [340, 220]),
        ],
    },
    Chapter {
        id: "castle",
        world: "castle",
        bosses: &bosses::KNIGHTS,
        levels: [
            level!("castle/lock-and-key", [270, 200]),
            level!("castle/shield-wall", [310, 230]),
            level!("castle/secret-passages", [440, 320]),
            level!("castle/falling-masonry", [450, 320]),
            level!("castle/a-mouse-in-the-pantry", [29, 45]),
            level!("castle/the-dungeon", [230, 190]),
            level!("castle/siege", [440, 320]),
            level!("castle/two-knights", [420, 300]),
        ],
    },
    Chapter {
        id: "temple",
        world: "dunes",
        bosses: &bosses::GUARDIAN,
        levels: [
            level!("temple/heads-and-tails", [80, 55]),
            level!("temple/offerings", [120, 70]),
            level!("temple/one-way-streets", [135, 95]),
            level!("temple/sluices", [95, 65]),
            level!("temple/small-loops-first", [160, 110]),
            level!("temple/one-stroke", [100, 55]),
            level!("temple/the-stone-garden", [75, 50]),
            level!("temple/the-guardian", [150, 60]),
        ],
    },
    Chapter {
        id: "marsh",
        world: "marsh",
        bosses: &bosses::VIPER,
        levels: [
            level!("marsh/lodestone", [440, 320]),
            level!("marsh/toadstools", [420, 300]),
            level!("marsh/loose-weave", [330, 240]),
            level!("marsh/minefield", [430, 310]),
            level!("marsh/brambles", [330, 240]),
            level!("marsh/will-o-the-wisp", [490, 350]),
            level!("marsh/still-water", [340, 280]),
            level!("marsh/the-marsh-viper", [520, 380]),
        ],
    },
    Chapter {
        id: "sky",
        world: "clouds",
        bosses: &bosses::ELDER,
        levels: [
            level!("sky/above-the-clouds", [350, 250]),
            level!("sky/swallows", [450, 320]),
            level!("sky/star-keys", [550, 450]),
            level!("sky/island-hopping", [350, 260]),
            level!("sky/trade-winds", [400, 290]),
            level!("sky/hailstorm", [320, 230]),
            level!("sky/dragons-breath", [380, 270]),
            level!("sky/the-elder-dragon", [600, 470]),
        ],
    },
];

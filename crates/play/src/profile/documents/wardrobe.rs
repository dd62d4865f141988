use art::wardrobe::{Category, Picks};
use serde::{Deserialize, Serialize};

use crate::feats::Achievements;
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};

const VERSION: u64 = 1;

/// What the player wears, and what they had earned before there were feats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wardrobe {
    pub picks: Picks,
    pub achievements: Achievements,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredWardrobe {
    dragon: String,
    food: String,
    world: String,
    score: u64,
    streak: u64,
    #[serde(skip_serializing_if = "is_default")]
    stars: u64,
}

impl Wardrobe {
    /// Keeps the best of both. It takes from `other` only what the player has not picked here.
    pub(in crate::profile) fn merge(&mut self, other: Self) {
        self.achievements = self.achievements.best_of(other.achievements);
        for category in Category::ALL {
            if self.picks.of(category).is_empty() {
                self.picks.set(category, other.picks.of(category));
            }
        }
    }

    pub(super) fn read(json: RawJson<'_>) -> Result<Self, ReadError> {
        encoding::read_version(json, VERSION)?;
        let StoredWardrobe { dragon, food, world, score, streak, stars } = encoding::read(json)?;
        let mut picks = Picks::default();
        picks.set(Category::Dragons, &dragon);
        picks.set(Category::Foods, &food);
        picks.set(Category::Worlds, &world);
        Ok(Self { picks, achievements: Achievements { score, streak, stars } })
    }

    pub(super) fn to_stored(&self) -> impl Serialize {
        let stored = StoredWardrobe {
            dragon: self.picks.of(Category::Dragons).into(),
            food: self.picks.of(Category::Foods).into(),
            world: self.picks.of(Category::Worlds).into(),
            score: self.achievements.score,
            streak: self.achievements.streak,
            stars: self.achievements.stars,
        };
        versioned(VERSION, stored)
    }
}

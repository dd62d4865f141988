use art::wardrobe::{Category, Picks};
use serde::{Deserialize, Serialize};

use crate::feats::EarlierBests;
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};

const VERSION: u64 = 1;

/// What the player wears, and what they had earned before there were feats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wardrobe {
    pub picks: Picks,
    pub earlier_bests: EarlierBests,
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
        self.earlier_bests = self.earlier_bests.best_of(other.earlier_bests);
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
        Ok(Self { picks, earlier_bests: EarlierBests { score, streak, stars } })
    }

    pub(super) fn to_stored(&self) -> impl Serialize {
        let stored = StoredWardrobe {
            dragon: self.picks.of(Category::Dragons).into(),
            food: self.picks.of(Category::Foods).into(),
            world: self.picks.of(Category::Worlds).into(),
            score: self.earlier_bests.score,
            streak: self.earlier_bests.streak,
            stars: self.earlier_bests.stars,
        };
        versioned(VERSION, stored)
    }
}

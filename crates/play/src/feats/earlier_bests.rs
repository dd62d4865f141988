//! How items were unlocked before there were feats. What that unlocked stays unlocked.

/// The bests that a player reached in an earlier release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EarlierBests {
    /// It may come from a game that cannot be lost, so it proves no feat.
    pub score: u64,
    pub streak: u64,
    pub stars: u64,
}

/// Each item, with the best that unlocked it.
type Thresholds = &'static [(&'static str, u8)];

const BY_SCORE: Thresholds = &[
    ("strawberry", 5),
    ("frost", 10),
    ("orange", 15),
    ("dunes", 20),
    ("storm", 25),
    ("melon", 30),
    ("moss", 40),
    ("volcano", 50),
    ("doughnut", 60),
    ("gold", 100),
];
const BY_STREAK: Thresholds = &[
    ("blossom", 2),
    ("grapes", 3),
    ("glacier", 4),
    ("tide", 5),
    ("sushi", 7),
    ("galaxy", 10),
    ("phoenix", 14),
];
const BY_STARS: Thresholds = &[
    ("pear", 5),
    ("knight", 12),
    ("castle", 20),
    ("pumpkin", 30),
    ("newt", 50),
    ("marsh", 65),
    ("star", 80),
    ("clouds", 95),
    ("elder", 110),
];

impl EarlierBests {
    pub(crate) fn best_of(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            streak: self.streak.max(other.streak),
            stars: self.stars.max(other.stars),
        }
    }

    pub(crate) fn unlocks(self, item: &str) -> bool {
        let reaches = |thresholds: Thresholds, best: u64| {
            thresholds.iter().any(|&(name, needed)| name == item && best >= needed.into())
        };
        reaches(BY_SCORE, self.score)
            || reaches(BY_STREAK, self.streak)
            || reaches(BY_STARS, self.stars)
    }
}

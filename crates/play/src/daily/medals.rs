//! The three scores to aim for in a daily game. Its recipe sets gold, and the others follow.

use super::game::Daily;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Bronze => "🥉",
            Self::Silver => "🥈",
            Self::Gold => "🥇",
        }
    }

    /// The score that wins it.
    pub fn target(self, daily: Daily) -> u64 {
        match self {
            Self::Bronze => daily.gold() / 5 + 1,
            Self::Silver => daily.gold() * 55 / 100,
            Self::Gold => daily.gold(),
        }
    }

    pub fn won_by(score: u64, daily: Daily) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.target(daily))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::daily::{Date, Recipe};

    #[test]
    fn a_medal_is_won_from_its_target_on() {
        let daily = Daily { date: Date::parse("2026-01-01").unwrap(), recipe: Recipe::First };
        assert_eq!(Medal::ALL.map(|medal| medal.target(daily)), [12, 30, 55]);
        let won = [11, 12, 54, 55].map(|score| Medal::won_by(score, daily));
        assert_eq!(won, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
    }
}

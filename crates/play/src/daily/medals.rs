//! The three scores to aim for in a daily game. They follow from its rules alone.

use engine::{Maze, Rules, Twist};

use super::recipe::TWISTS;

/// What each of the daily game's twists does to a good player's score, in percent.
const EASE_OF_TWISTS: [u64; TWISTS.len()] = [120, 160, 75, 85, 140, 65, 90, 75];
const EASE_OF_A_MAZE: u64 = 75;
const EASE_OF_ANOTHER_APPLE: u64 = 10;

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
    pub fn target(self, rules: Rules) -> u64 {
        match self {
            Self::Bronze => gold(rules) / 5 + 1,
            Self::Silver => gold(rules) * 55 / 100,
            Self::Gold => gold(rules),
        }
    }

    pub fn won_by(score: u64, rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.target(rules))
    }

    pub fn next_after(score: u64, rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.target(rules))
    }
}

/// Three times the board's side, times the ease of each rule, to the nearest five.
fn gold(rules: Rules) -> u64 {
    let is_on = |name| Twist::named(name).is_some_and(|twist| rules.twists.contains(twist));
    let of_twists = TWISTS.into_iter().zip(EASE_OF_TWISTS).filter(|(name, _)| is_on(name));
    let of_the_rest = [
        50 + u64::from(rules.speed.millis().unwrap_or(150)) / 3,
        100 + EASE_OF_ANOTHER_APPLE * u64::from(rules.apples - 1),
        if rules.maze == Maze::None { 100 } else { EASE_OF_A_MAZE },
    ];
    let eases = of_twists.map(|(_, ease)| ease).chain(of_the_rest);
    let hundredths = eases.fold(300 * u64::from(rules.size.cols), |score, ease| score * ease / 100);
    (hundredths + 250) / 500 * 5
}

#[cfg(test)]
mod tests {
    use bots::Autopilot;
    use engine::{Game, Mode};

    use super::*;
    use crate::daily::{self, Date};

    #[test]
    fn a_medal_is_won_from_its_target_on() {
        let rules = Rules::from(Mode::Classic);
        assert_eq!(Medal::ALL.map(|medal| medal.target(rules)), [10, 24, 45]);
        let won = [9, 10, 44, 45].map(|score| Medal::won_by(score, rules));
        assert_eq!(won, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
        assert_eq!(Medal::next_after(10, rules), Some(Medal::Silver));
    }

    #[test]
    fn targets_rise_and_the_autopilot_reaches_gold_on_most_days() {
        let first = Date::parse("2027-01-01");
        let mut golds = 0;
        for date in std::iter::successors(first, |date| Some(date.next())).take(20) {
            let rules = daily::rules(date);
            let [bronze, silver, gold] = Medal::ALL.map(|medal| medal.target(rules));
            assert!(2 < bronze && bronze < silver && silver < gold, "{date}");
            let (mut game, mut autopilot) = (Game::new(rules, daily::seed(date)), Autopilot::new());
            while game.outcome().is_none() && u64::from(game.score()) < gold && game.steps() < 5_000
            {
                game.step(Some(autopilot.choose(game.board())));
            }
            golds += u32::from(u64::from(game.score()) >= gold);
        }
        assert!(golds >= 18, "{golds}");
    }
}

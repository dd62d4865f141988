use art::wardrobe::{Category, Outfit, Picks};
use engine::replay::Replay;
use engine::{Rules, Scenario};

use super::date::Date;
use super::{first_recipe, second_recipe};

/// A way to make a game of a date. Each is frozen, so new ingredients need a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recipe {
    /// Only links and stored games lead to this one.
    First,
    Second,
}

impl Recipe {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The link parameter that holds its date.
    pub fn parameter(self) -> &'static str {
        match self {
            Self::First => "daily",
            Self::Second => "day",
        }
    }

    /// This recipe's game that `replay` is a run of, if that game is out. Only the first recipe has
    /// to search the dates for it.
    pub fn game_of(self, replay: &Replay, today: Date) -> Option<Daily> {
        // The replay may come from a device whose clock is a day ahead.
        let date = match self {
            Self::First => first_recipe::date_of(replay.seed, today.next())?,
            Self::Second => second_recipe::date_of(replay.seed, today.next())?,
        };
        let daily = Daily { date, recipe: self };
        (replay.scenario == Scenario::from(daily.rules())).then_some(daily)
    }
}

/// One daily game. A date has one by each recipe, and they share its number and its streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: Date,
    pub recipe: Recipe,
}

impl Daily {
    /// The game that the screens offer for `date`.
    pub fn on(date: Date) -> Self {
        Self { date, recipe: Recipe::Second }
    }

    pub fn all_on(date: Date) -> [Self; Recipe::ALL.len()] {
        Recipe::ALL.map(|recipe| Self { date, recipe })
    }

    /// The daily game that `replay` is a run of, if that game is out.
    pub fn of_replay(replay: &Replay, today: Date) -> Option<Self> {
        Recipe::ALL.into_iter().rev().find_map(|recipe| recipe.game_of(replay, today))
    }

    pub fn rules(self) -> Rules {
        match self.recipe {
            Recipe::First => first_recipe::rules(self.date),
            Recipe::Second => second_recipe::rules(self.date),
        }
    }

    pub fn seed(self) -> u64 {
        match self.recipe {
            Recipe::First => first_recipe::seed(self.date),
            Recipe::Second => second_recipe::seed(self.date),
        }
    }

    pub(super) fn gold(self) -> u64 {
        match self.recipe {
            Recipe::First => first_recipe::gold(self.date),
            Recipe::Second => second_recipe::gold(self.date),
        }
    }

    /// The player's dragon and food, in the day's world where the recipe has one.
    pub fn outfit(self, picks: &Picks) -> Outfit {
        let mut picks = picks.clone();
        if self.recipe == Recipe::Second {
            picks.set(Category::Worlds, second_recipe::world(self.date));
        }
        Outfit::new(&picks, self.rules().mode)
    }
}

/// The games are numbered from the first of January 2026. Earlier dates have one, but no number.
pub fn number(date: Date) -> Option<u32> {
    const DAY_BEFORE_THE_FIRST: u32 = 20_453;
    date.number().checked_sub(DAY_BEFORE_THE_FIRST).filter(|&number| number > 0)
}

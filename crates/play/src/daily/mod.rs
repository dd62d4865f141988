//! The daily game: its dates, its two recipes, its medals and its streak.

mod date;
mod first_recipe;
mod game;
mod medals;
mod second_recipe;
mod streak;
mod week;

pub use date::Date;
pub use game::{Daily, Recipe, number};
pub use medals::Medal;
pub use streak::{Streak, StreakDay, StreakToday};

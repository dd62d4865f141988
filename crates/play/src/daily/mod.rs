//! The daily game: its dates, its rules and its medals.

mod date;
mod medals;
mod recipe;

pub use date::Date;
pub use medals::Medal;
pub use recipe::{number, rules, seed};

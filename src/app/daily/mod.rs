//! The daily game: its name, medals, tries and streak, its reminder and its screen.

mod calendar;
mod labels;
mod medals;
mod outcome;
mod reminder;
mod result;
mod screen;
mod streak;
mod today;

pub use labels::{name, next_try, try_name};
pub use medals::Medals;
pub use outcome::{Outcome, streak_note};
pub use reminder::Reminder;
pub use screen::CalendarScreen;

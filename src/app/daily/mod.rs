//! The daily game: its name, its medals, its reminder and its screen.

mod calendar;
mod labels;
mod medals;
mod reminder;
mod screen;
mod today;

pub use labels::{name, streak, time_to_next};
pub use medals::Medals;
pub use reminder::Reminder;
pub use screen::CalendarScreen;

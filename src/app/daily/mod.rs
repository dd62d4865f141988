//! The daily game: its name, its medals, its reminder and its calendar.

mod calendar;
mod labels;
mod medals;
mod reminder;

pub use calendar::CalendarScreen;
pub use labels::{name, time_to_next};
pub use medals::Medals;
pub use reminder::Reminder;

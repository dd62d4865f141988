//! The quest's map.

mod screen;

pub use screen::QuestScreen;

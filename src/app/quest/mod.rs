//! The quest's map.

mod next_level;
mod screen;
mod stop;
mod world;

pub use screen::QuestScreen;

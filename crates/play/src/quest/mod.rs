//! The quest: five chapters of eight levels, the stars that a run earns, and the player's progress.

mod chapters;
mod level;
mod progress;

#[cfg(test)]
pub mod tests;

pub use chapters::{CHAPTERS, Chapter};
pub use level::{MAX_STARS, QuestLevel, StarTarget};
pub(crate) use progress::LevelCounts;
pub use progress::QuestProgress;

//! The list of feats, each with its progress, its prize and the way to a game for it.

mod card;
mod icons;
mod screen;

pub use card::{PlayButton, progress_label};
pub use screen::{FeatsScreen, done_count};

//! Whole pictures, for cards, galleries and previews. Each is one `<svg>` as wide as its parent.

mod board;
pub mod emblems;
mod figure;
mod items;
pub mod quest;
mod sketch;

pub use board::board;
pub use figure::figure;
pub use items::{food, portrait};
pub use sketch::*;

//! Board pictures and random games for tests.

mod games;
pub mod legends;
mod pictures;
mod registry;

#[cfg(test)]
pub(crate) use games::{cells_of, cells_with, feed};
pub use games::{game_with, play, random_rules, random_turn, rules_with, twist_pairs};
pub use pictures::{Glyph, Legend, check, pictured, staged};
#[cfg(test)]
pub(crate) use pictures::{board_with_snakes, draw};

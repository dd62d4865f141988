//! What is drawn over the board's cells: gliding dragons, marked apples, effects and the dark.

mod apples;
mod artwork;
mod dragon;
mod effects;
mod motion;
mod restart;

pub use artwork::{Artwork, Dragons};
pub use dragon::dragons;
pub use motion::{HIDDEN, place};
pub use restart::restarting;

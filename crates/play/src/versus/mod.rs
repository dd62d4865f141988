//! What only a game with several seats has: names for them, commentary, and sides to swipe on.

mod commentary;
mod names;
mod sides;

pub use commentary::Verdict;
pub use names::SeatNames;
pub(crate) use names::boss_name;
pub(crate) use sides::Swipes;
pub use sides::{Side, Sides};

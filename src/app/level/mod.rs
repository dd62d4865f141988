//! What a level adds to the board: its goal, its stars, its buttons and its result.

mod card;
mod celebration;
mod controls;
mod entrance;
mod result;
mod texts;

pub use card::LevelCard;
pub use controls::LevelControls;
pub use entrance::BossEntrance;
pub use result::LevelDialog;
pub use texts::{aim, heading, stars, unmet_goal};

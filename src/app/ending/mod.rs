//! The dialog at the end of a game. Levels and matches build theirs from the same parts.

mod basic;
mod buttons;
mod frame;
mod laps;
mod solo;

pub use basic::BasicDialog;
pub use buttons::{EarnedButton, LeaveButton, MainActions, OptionalButton};
pub use frame::{EndFrame, title};
pub use solo::SoloDialog;

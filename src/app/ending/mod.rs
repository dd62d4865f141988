//! The dialog at the end of a game. Levels and matches build theirs from the same parts.

mod basic;
mod buttons;
mod controls;
mod frame;
mod solo;
mod split_times;

pub use basic::BasicDialog;
pub use buttons::{EarnedButton, LeaveButton, MainActions, OptionalButton};
pub use controls::ResultControls;
pub use frame::{EndFrame, title};
pub use solo::SoloDialog;

//! The dialog at the end of a game. Levels and matches build theirs from the same parts.

mod basic;
mod buttons;
mod choices;
mod controls;
mod frame;
mod invitation;
mod placing;
mod prize;
mod solo;
mod split_times;

pub use basic::{BasicDialog, title};
pub use buttons::MainActions;
pub use choices::{Choice, Choices};
pub use controls::ResultControls;
pub use frame::EndFrame;
pub use prize::PrizePicture;
pub use solo::SoloDialog;

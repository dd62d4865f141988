//! Sharing a link or a daily result, and saving a file.

mod daily_result;
mod run;
pub mod saver;
mod send_back;
mod sentences;
mod state;

pub use daily_result::DailyRun;
pub use run::{ShareRun, share_button_count};
pub use send_back::SendBackButton;
pub use state::{Sharing, SharingStatus};

//! Matches: the screen that sets one up, and the wins, names, verdicts and result round its board.

mod badge;
mod devices;
mod draft;
mod each_seat;
mod overlay;
mod result;
mod scoreboard;
pub mod screen;
mod seats;
mod texts;

pub use badge::Badge;
pub use devices::{WAYS, devices_of};
pub use overlay::{NameTags, RoundOverlay};
pub use result::MatchDialog;
pub use scoreboard::Scoreboard;
pub use texts::{aim, caption, end_title, restart_question};

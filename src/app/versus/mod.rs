//! Matches: the screen that sets one up, and the wins, names, verdicts and result round its board.

mod badge;
mod draft;
mod each_seat;
mod missing_keys;
mod name_tags;
mod overlay;
mod result;
mod rules;
mod scoreboard;
pub mod screen;
mod seats;
mod texts;

pub use badge::Badge;
pub use missing_keys::MissingKeys;
pub use name_tags::NameTags;
pub use overlay::RoundOverlay;
pub use result::{MatchDialog, Standings};
pub use rules::RulePickers;
pub use scoreboard::Scoreboard;
pub use texts::{aim, caption, end_title, restart_question};

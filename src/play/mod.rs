//! Playing: runs, screens and what is kept, driven by intents. No browser, clock or signal.
//!
//! The state has three parts: the [`Stage`], the [`Navigation`] and the [`Profile`]. A [`Session`]
//! borrows all three to carry out one intent.

mod choice;
mod commentary;
pub mod daily;
mod date;
mod desk;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod input;
mod late;
mod link;
mod medals;
mod mixer;
mod narration;
pub mod navigation;
mod platform;
pub mod profile;
mod race;
mod run;
mod run_id;
mod session;
mod splits;
mod stage;
mod standing;
mod turns;

#[cfg(test)]
mod tests;

pub use choice::{Choice, Seeding};
pub use commentary::{Names, Verdict};
pub use date::Date;
use late::RivalMove;
pub use late::{LATE, Late};
pub use link::{Link, View};
pub use medals::Medal;
pub use mixer::Mixer;
pub use navigation::{Cover, Navigation, Question, Screen};
pub use platform::Platform;
pub use profile::Profile;
pub use run::{Phase, Run};
pub use run_id::RunId;
pub use session::Session;
pub use splits::Splits;
pub use stage::{Bookmark, Cue, Moment, Stage};
pub use standing::Lap;

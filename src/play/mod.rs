//! Playing: runs, screens and what is kept, driven by intents. No browser, clock or signal.
//!
//! The state has three parts: the [`Stage`], the [`Navigation`] and the [`Profile`]. A [`Session`]
//! borrows all three to carry out one intent.

mod choice;
pub mod daily;
mod date;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod input;
mod late;
mod link;
mod medals;
mod mixer;
pub mod navigation;
mod platform;
pub mod profile;
mod run;
mod session;
mod splits;
mod stage;
mod view;

#[cfg(test)]
mod tests;

pub use choice::{Choice, Seeding};
pub use date::Date;
use late::RivalMove;
pub use late::{LATE, Late};
pub use link::Link;
pub use medals::Medal;
pub use mixer::Mixer;
pub use navigation::{Cover, Navigation, Question, Screen};
pub use platform::Platform;
pub use profile::Profile;
pub use run::{Lap, Phase, Run, RunId};
pub use session::Session;
pub use splits::Splits;
pub use stage::{Bookmark, Cue, Moment, Names, Stage, Verdict};
pub use view::View;

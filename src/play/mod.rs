//! Playing: runs, records, links and settings, driven by intents. No browser, clock or signal.

mod choice;
mod daily;
mod date;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod input;
mod link;
mod narration;
mod run;
mod session;
mod splits;
pub mod store;
mod turns;
mod viewing;

#[cfg(test)]
mod tests;

pub use choice::{Choice, Seeding};
pub use date::Date;
pub use link::{Link, View};
pub use run::{Phase, Run};
pub use session::{Cue, Platform, Screen, Session};
pub use splits::Splits;

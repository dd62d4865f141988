//! Levels: boards that are drawn, each with a goal. `docs/levels.md` describes them.

mod bytes;
mod check;
mod checked;
mod error;
pub(crate) mod exit;
mod form;
mod goal;
mod palette;
mod populate;
mod progress;
mod sketch;
mod start;
mod text;
mod thing;

#[cfg(any(test, feature = "testing"))]
pub mod crowds;
#[cfg(any(test, feature = "testing"))]
pub mod fuzzing;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub(crate) use bytes::BytesError;
pub use checked::Level;
pub use error::{Flaw, LevelError};
pub use exit::{EXIT, SHUT_EXIT, open_exits};
pub use goal::Goal;
pub(crate) use populate::Layout;
pub use populate::RESERVED;
pub(crate) use progress::GoalTracker;
pub use sketch::Sketch;
pub use start::{Player, Start};
pub use text::{SETTING_NAMES, TextError, TextFlaw, ValueType};
pub use thing::{Thing, Variant};

//! The computer's players. Each sees only the board, as a person does.

#![warn(missing_docs)]

mod autopilot;
mod rival;
mod search;

pub use autopilot::{Autopilot, EscapeRoute, Hint, hint};
pub use rival::Rival;

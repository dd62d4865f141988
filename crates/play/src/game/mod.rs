//! The game state: the run on the board, or a replay in front of it.
//!
//! It knows nothing of storage, links or screens. It says what happened as [`GameEvent`]s.

mod clock;
mod controls;
mod cue;
mod intent;
mod narration;
mod orientation;
mod remark;
mod replay_controls;
mod room;
mod route;
mod state;
mod viewing;

pub use cue::{Cue, Moment};
pub use intent::{GameEvent, GameIntent};
pub use state::GameState;

//! Which run is on the board, and keeping it in storage from its first step to its record.

mod autosave;
mod bookmark;
mod changes;
mod intent;
mod laps;
mod links;
mod loading;
mod new_runs;
mod picks;
mod recordings;
mod results;
mod state;

pub use bookmark::Bookmark;
pub use intent::{PickIntent, RunIntent};
pub use laps::Lap;
pub use state::Launcher;

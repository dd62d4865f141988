//! Which run is on the board, and keeping it in storage from its first step to its record.

mod adoption;
mod autosave;
mod bookmark;
mod bookmarking;
mod changes;
mod intent;
mod links;
mod loading;
mod new_runs;
mod other_record;
mod picks;
mod recordings;
mod results;
mod rooms;
mod split_times;
mod state;

pub use bookmark::Bookmark;
pub use intent::{PickIntent, RunIntent};
pub use split_times::SplitTime;
pub use state::Launcher;

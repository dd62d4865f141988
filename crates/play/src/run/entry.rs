//! What a puzzle keeps of an end that Undo can take back.

use engine::replay::Replay;

use crate::id::RunId;

/// What the records already count of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The run that stands for the game in the records.
    pub id: RunId,
    pub apples: u64,
    pub steps: u64,
}

/// A try at a puzzle, as it stood before a restart.
#[derive(Clone)]
pub struct Restarted {
    pub replay: Replay,
    pub entry: Option<Entry>,
}

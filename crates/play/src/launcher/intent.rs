use std::sync::Arc;

use engine::{Mode, Speed};

use crate::friends::SharedReplay;
use crate::id::RunId;
use crate::source::Source;

/// Put another game on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PickIntent {
    Choose(Source),
    /// Choose a game, and begin its countdown if it opens with one.
    Start(Source),
    /// Choose a mode, at the speed that the player last chose for it.
    Mode(Mode),
    Today,
    /// Choose the daily game of a date, as it was typed.
    Date(String),
    /// Choose the same rules at another speed.
    Speed(Speed),
    Continue(RunId, Source),
    /// Race a run from the player's records.
    Race(Arc<str>),
    /// Race a replay that may be a friend's.
    RaceShared(SharedReplay),
    LeaveRace,
    WatchAutopilot,
    /// Skip the quest's level with this number, and go on to the next.
    SkipLevel(usize),
}

impl PickIntent {
    pub(crate) fn leads_to_board(&self) -> bool {
        match self {
            Self::Choose(_)
            | Self::Start(_)
            | Self::Mode(_)
            | Self::Today
            | Self::Continue(..)
            | Self::Race(_)
            | Self::RaceShared(_)
            | Self::WatchAutopilot => true,
            Self::Date(_) | Self::Speed(_) | Self::LeaveRace | Self::SkipLevel(_) => false,
        }
    }
}

/// Change the run on the board in a way that its save has to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunIntent {
    /// End a game that cannot be lost.
    Finish,
    ToggleHints,
    ToggleAutopilot,
    /// Go back a few steps, or after a crash to the last from which the snake could have lived.
    Rewind,
    /// Take back one step of a puzzle, or its restart.
    Undo,
    /// Set a quest's level up again at the slower speed, or back at full speed.
    ToggleSlow,
}

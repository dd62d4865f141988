//! What can be asked of the game state, and what it answers.

use engine::Direction;

use crate::run::Turn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameIntent {
    /// Steer the first local seat. A direction is that of the screen, on which the board may be turned.
    Steer(Turn),
    /// Steer this seat, where several people play.
    SteerSeat(usize, Turn),
    /// Turn toward this point, in cells from the board's top left corner.
    Point {
        row: f32,
        col: f32,
    },
    /// Do the obvious next thing: start, pause, resume or play again.
    Proceed,
    TogglePause,
    Restart,
    /// Have the rivals finish at once a round that every player is out of.
    SkipRound,
    /// Go to the next playback rate of a replay or the autopilot.
    Faster,
    /// Go to this step of the replay.
    Seek(u32),
}

impl GameIntent {
    pub const fn toward(direction: Direction) -> Self {
        Self::Steer(Turn::Toward(direction))
    }
}

/// Something that happened to the run, and that whoever keeps it has to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// A player has started or resumed the run.
    Started,
    /// The run has taken its first step, scored or ended a round.
    Progressed,
    Paused,
    Ended,
    /// The run has ended, and the player wants whatever comes next.
    NextWanted,
    RestartWanted,
}

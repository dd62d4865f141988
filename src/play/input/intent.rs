use std::sync::Arc;

use super::{ScreenIntent, Turn};
use crate::game::{Direction, Speed};
use crate::perspective::Camera;
use crate::play::profile::Switch;
use crate::play::{Choice, Screen};

/// What the player, the clock or the browser wants, whichever device or button said so.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    // On the board.
    Steer(Direction),
    TurnLeft,
    TurnRight,
    /// Turn toward this point, in cells from the board's top left corner.
    Point {
        row: f32,
        col: f32,
    },
    /// Go the way that the snake faces.
    Straight,
    /// The steering of one of several players. All other steering is that of the first seat.
    SteerSeat(usize, Turn),
    /// The obvious next thing: start, pause, resume or play again.
    Proceed,
    TogglePause,
    Restart,
    /// End a game that cannot be lost.
    Finish,
    Rewind,
    /// Take back one step of a puzzle.
    Undo,
    /// Go back to the last step from which the snake could have lived.
    TryFromHere,
    ToggleHints,
    ToggleAutopilot,
    /// The next playback rate, for a replay or the autopilot.
    Faster,
    /// Go to this step of the replay.
    Seek(u32),
    ToggleView,

    // Getting about.
    Show(Screen),
    ToggleHelp,
    /// Leave the dialog or the screen. To a question, it means no.
    Back,
    /// Answer a question with yes.
    Confirm,
    DismissNotices,
    OnScreen(ScreenIntent),

    // Picking a game.
    Choose(Choice),
    ChooseToday,
    ChooseSpeed(Speed),
    WatchReplay(Arc<str>),
    CloseReplay,
    Race(Arc<str>),
    /// Put the quest's level of this number behind the player, with no star.
    SkipLevel(usize),
    /// Open the level on the stage in the editor.
    EditLevel,

    // The profile.
    Toggle(Switch),
    KeepCamera(Camera),
    /// The keyboard types `key` at the position `code`.
    NoteCap {
        code: String,
        key: String,
    },

    // From the browser.
    Tick,
    /// The page has loaded. `address` is from the `?` or `#` on, and `state` is its history entry's.
    Open {
        address: String,
        state: Option<String>,
    },
    /// The browser has gone to another history entry of this page.
    Traverse {
        address: String,
        state: Option<String>,
    },
    /// The player has gone: pause, and save the run.
    Suspend,
    /// Another tab or the date may have changed something.
    Refresh,
    /// The board has got focus, so a screen reader should hear of it again.
    Describe,
    FallBackToFlat,
    /// Tell the player of a problem.
    Report(String),
}

use std::sync::Arc;

use super::Turn;
use crate::editor::Edit;
use crate::game::{Direction, Seats, Setup, Speed, Twists};
use crate::perspective::Camera;
use crate::play::profile::{ImportError, SketchId, Switch, Theme};
use crate::play::{Choice, RunId, Screen};
use crate::wardrobe::Shelf;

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

    // Picking a game.
    Choose(Choice),
    ChooseToday,
    /// The daily game of a date, as it was typed.
    ChooseDate(String),
    ChooseSpeed(Speed),
    /// Change the rules on the Custom screen.
    Draft(Setup),
    /// Pick these twists in the gallery.
    Mix(Twists),
    /// Change the match on the Versus screen.
    DraftMatch(Setup, Seats),
    /// Choose a match, and begin its countdown.
    StartMatch(Choice),
    /// Play twists that are picked at random.
    Surprise,
    Continue(RunId, Choice),
    WatchAutopilot,
    WatchReplay(Arc<str>),
    CloseReplay,
    Race(Arc<str>),
    LeaveRace,
    /// Put the quest's level of this number behind the player, with no star.
    SkipLevel(usize),

    // The player's own levels.
    Edit(Edit),
    /// Open this one in the editor, or with `None` a new one.
    OpenSketch(Option<SketchId>),
    CopySketch(SketchId),
    DeleteSketch(SketchId),
    /// Play the one that is in the editor.
    TrySketch,
    /// Open the level on the stage in the editor.
    EditLevel,
    ImportLevel(String),

    // The profile.
    /// Give up an unfinished run.
    Discard(RunId, Choice),
    /// Take a finished run out of the records.
    Remove(RunId, Choice),
    /// Comes just before the profile is exported.
    PrepareExport,
    Import(Result<String, ImportError>),
    Toggle(Switch),
    SetTheme(Theme),
    /// Put on the thing of this name, or with an empty one what the mode wears.
    Wear(Shelf, &'static str),
    KeepCamera(Camera),
    /// Wait for a key to put in place of this binding, or with `None` stop waiting.
    Rebind(Option<usize>),
    BindKey {
        code: String,
        key: String,
    },
    ResetKeys,
    /// The keyboard types `key` at the position `code`.
    NoteCap {
        code: String,
        key: String,
    },
    /// Let the first gamepad steer this seat in a match.
    SeatFirstPad(usize),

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

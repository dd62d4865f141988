use super::Intent;
use crate::editor::Edit;
use crate::game::{Seats, Setup, Twists};
use crate::play::profile::{ImportError, SketchId, Theme};
use crate::play::{Choice, RunId};
use crate::wardrobe::Shelf;

/// An intent that only the menu or a screen behind it sends. Its code is loaded with theirs, after
/// the board, so nothing on the board may send one.
#[derive(Clone, Debug, PartialEq)]
pub enum ScreenIntent {
    // Picking a game.
    /// The daily game of a date, as it was typed.
    ChooseDate(String),
    /// Change the rules on the Custom screen.
    Draft(Setup),
    /// Pick these twists in the gallery.
    Mix(Twists),
    /// Play twists that are picked at random.
    Surprise,
    /// Change the match on the Versus screen.
    DraftMatch(Setup, Seats),
    /// Choose a match, and begin its countdown.
    StartMatch(Choice),
    Continue(RunId, Choice),
    WatchAutopilot,
    LeaveRace,

    // The player's own levels.
    Edit(Edit),
    /// Open this one in the editor, or with `None` a new one.
    OpenSketch(Option<SketchId>),
    CopySketch(SketchId),
    DeleteSketch(SketchId),
    /// Play the one that is in the editor.
    TrySketch,
    /// A level's text, or why its file could not be read.
    ImportLevel(Result<String, String>),

    // Records.
    /// Give up an unfinished run.
    Discard(RunId, Choice),
    /// Take a finished run out of the records.
    Remove(RunId, Choice),
    /// Comes just before the profile is exported.
    PrepareExport,
    Import(Result<String, ImportError>),

    // Settings and the wardrobe.
    SetTheme(Theme),
    /// Put on the thing of this name, or with an empty one what the mode wears.
    Wear(Shelf, &'static str),
    /// Wait for a key to put in this slot of the bindings, or with `None` stop waiting.
    Rebind(Option<usize>),
    BindKey {
        code: String,
        key: String,
    },
    ResetKeys,
    /// Let the first gamepad steer this seat in a match.
    SeatFirstPad(usize),
}

impl From<ScreenIntent> for Intent {
    fn from(intent: ScreenIntent) -> Self {
        Self::OnScreen(intent)
    }
}

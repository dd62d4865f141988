use crate::id::{RunId, SketchId};
use crate::record_key::RecordKey;
use crate::source::Source;

/// There is never more than one open dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenDialog {
    Progress,
    Question(Question),
    Help,
    Result,
}

/// Something that cannot be taken back, and so is asked first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The question is about the run as the player sees it now, and lapses if that is replaced.
    Run(RunChange),
    /// Give up an unfinished run.
    Discard(RunId, Source),
    /// Take a finished run out of the records.
    Remove(RunId, RecordKey),
    /// Take a friend's run out of its table.
    RemoveFriendRun(RunId),
    DeleteSketch(SketchId),
}

/// A change that ends the run on the board, or turns it into practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunChange {
    Restart,
    Finish,
    Hints,
    Autopilot,
}

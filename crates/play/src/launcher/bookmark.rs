use crate::friends::SharedReplay;
use crate::id::RunId;
use crate::source::Source;

/// What it takes to bring the board back after a reload. It does not change with a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// The source of the run, even behind a replay.
    pub(crate) source: Source,
    /// This is `None` where any unfinished run from the source would do.
    pub(crate) run: Option<RunId>,
    pub(crate) is_own: bool,
    pub(crate) is_demo: bool,
    pub(crate) ghost: Option<SharedReplay>,
    /// The source of a replay that is on screen.
    pub(crate) replay: Option<Source>,
}

impl Bookmark {
    /// The source of what the player sees.
    pub(crate) fn shown(&self) -> Source {
        self.replay.unwrap_or(self.source)
    }
}

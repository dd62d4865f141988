use engine::{Orientation, Replay};

/// Something that has happened to the page as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageIntent {
    /// The page has loaded. `address` is from the `?` or `#` on, and `state` is its history entry's.
    Open { address: String, state: Option<String> },
    /// Take over a board that has been played by itself. These games have ended on it.
    Adopt { ended: Vec<Replay> },
    /// The browser has gone to another history entry of this page.
    Traverse { address: String, state: Option<String> },
    /// The player has gone, so pause and save the run.
    Suspend,
    /// Another tab or the date may have changed something.
    Refresh,
    /// The board has got focus, so a screen reader should hear of it again.
    Describe,
    /// The board fits the screen best this way round.
    Orient(Orientation),
    /// The computer had no answers until now, so the autopilot has yet to choose its turn.
    AskComputer,
    /// There is time for another slice of a long recording.
    LoadMore,
}

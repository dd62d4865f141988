use super::Stage;

/// How this tab stands to its run, which other tabs may show too.
#[derive(Clone, Copy, Default)]
pub struct Hold {
    /// Of the save that this tab last wrote or read. Any other means that its copy is stale.
    pub stamp: Option<u64>,
    /// When it last wrote, in Unix milliseconds.
    pub saved_at: u64,
    /// This tab is the last to have played it.
    pub is_own: bool,
    /// The autopilot started it, and it is not worth keeping unless the player takes over.
    pub began_as_watch: bool,
    /// It is there only because no unfinished run was, and the player has not touched it.
    pub is_placeholder: bool,
}

impl Stage {
    /// Whether the player is only watching the autopilot.
    pub fn is_watch(&self) -> bool {
        self.hold.began_as_watch && self.run.autopilot().is_some()
    }

    /// Whether the player has played the run in this tab.
    pub fn is_in_hand(&self) -> bool {
        self.hold.is_own
    }
}

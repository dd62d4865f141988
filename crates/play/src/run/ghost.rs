use engine::replay::Playback;

use crate::friends::{PlayerName, SharedReplay};

/// A replay that is being raced, and whose it is.
pub struct Ghost {
    pub playback: Playback,
    /// The name that came with its link.
    pub by: Option<PlayerName>,
    /// The ghost is one of the player's own runs.
    pub is_own: bool,
}

impl Ghost {
    pub fn shared(&self) -> SharedReplay {
        SharedReplay { code: self.playback.code().clone(), by: self.by.clone() }
    }

    /// The name of the friend whose ghost this is, as an argument of a message.
    pub fn friend_name(&self) -> Option<String> {
        self.by.as_ref().filter(|_| !self.is_own).map(PlayerName::in_sentence)
    }
}

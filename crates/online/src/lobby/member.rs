use serde::{Deserialize, Serialize};

use super::profile::Profile;
use crate::identity::MemberId;

/// A person in the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// It stays the same across reloads.
    pub id: MemberId,
    /// Someone with no name is known by this. It counts from 1, and stays while they are a member.
    pub number: u8,
    /// Their name and dragon.
    pub profile: Profile,
    /// Whether they are there, as the host sees it.
    pub presence: Presence,
    /// The matches that they have won in this room.
    pub wins: u32,
    /// They have asked for another match.
    pub wants_rematch: bool,
}

/// Whether a member can play. A rival steers for one who cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// They are connected, and looking.
    Here,
    /// They are connected, but their tab is hidden or they have turned to something else.
    Away,
    /// They have lost the connection, and their place is kept.
    Gone,
}

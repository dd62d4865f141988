use serde::{Deserialize, Serialize};

use crate::identity::MemberId;
use crate::lobby::{Profile, Settings};

/// All that is fixed when a match begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// The game's seed, which also tells this match from any other.
    pub seed: u64,
    /// The rules and the rivals.
    pub settings: Settings,
    /// The people, from seat 0. Rivals have the seats after theirs.
    pub players: Vec<Player>,
}

/// The person in a seat. It stays theirs for the whole match, even if they leave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Who they are.
    pub id: MemberId,
    /// Their [`number`](crate::Member::number) in the room.
    pub number: u8,
    /// Their name and dragon as the match began.
    pub profile: Profile,
}

impl Lineup {
    /// The seat of a member, unless they watch.
    pub fn seat_of(&self, id: MemberId) -> Option<usize> {
        self.players.iter().position(|player| player.id == id)
    }

    /// Each turn carries this, so that one from the last match is not taken for one of this.
    pub(crate) fn tag(&self) -> u16 {
        self.seed as u16
    }
}

//! All that devices say to each other. A packet is the version, and one message in postcard.

use serde::{Deserialize, Serialize};

use crate::emote::Emote;
use crate::failure::Failure;
use crate::identity::Proof;
use crate::lobby::{Lobby, Profile};
use crate::peers::Pulse;
use crate::rollback::{History, SeatTurn, Step};

/// Raise this with any change to a message, or to how a match plays.
pub const VERSION: u8 = 1;
/// The longest match's history fits in this, with a full lobby.
pub const MAX_PACKET_BYTES: usize = 65_536;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    // From anyone to everyone.
    /// The first message on a channel. `age` is how long the sender's room has been open.
    Hello {
        proof: Proof,
        age: u32,
    },
    Pulse(Pulse),

    // From a member to every member.
    Turn(SeatTurn),
    Emote(Emote),
    Leave,

    // From a guest to the host.
    /// The answer repeats `attempt`, so that it is not taken for the answer to a later one.
    Join {
        attempt: u32,
        profile: Profile,
    },
    Profile(Profile),
    Rematch,

    // From the host to a guest.
    /// All that a guest must know. It answers a `Join`, and starts and stops a match.
    Welcome {
        attempt: u32,
        lobby: Lobby,
        history: Option<Box<History>>,
    },
    Refused(Failure),
    Lobby(Lobby),
    Step(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    OtherVersion(u8),
    Malformed,
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).expect("a Vec has room for any message")
    }

    /// Names and rules are checked as they are read, so a message never holds a bad one.
    pub fn decode(packet: &[u8]) -> Result<Self, DecodeError> {
        match packet {
            [VERSION, body @ ..] if packet.len() <= MAX_PACKET_BYTES => {
                match postcard::take_from_bytes(body) {
                    Ok((message, [])) => Ok(message),
                    _ => Err(DecodeError::Malformed),
                }
            }
            [] | [VERSION, ..] => Err(DecodeError::Malformed),
            [version, ..] => Err(DecodeError::OtherVersion(*version)),
        }
    }
}

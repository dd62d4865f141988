//! All that a room can be told.

use engine::Direction;

use crate::emote::Emote;
use crate::identity::{MemberId, PeerId};
use crate::lobby::{Profile, Settings};

/// Something that has happened on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Only time has passed.
    Tick,
    /// A channel to this peer has opened.
    Arrived(PeerId),
    /// The channel to this peer has closed.
    Left(PeerId),
    /// The transport found a peer, and could not open a channel to it.
    Unreachable,
    /// This peer has sent a packet.
    Received(PeerId, Vec<u8>),
    /// The person at this device wants something.
    Intent(Intent),
}

/// What a person can do in a room. Those that are for the host do nothing on a guest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Queues a turn for their snake.
    Steer(Direction),
    /// Shows an emote to everyone, at most once a second.
    Emote(Emote),
    /// Changes their name or dragon.
    SetProfile(Profile),
    /// Says whether they have turned to something else on the page. A host stays the host.
    SetBusy(bool),
    /// Says whether their tab is hidden. A host then hands a match over.
    SetHidden(bool),
    /// Asks for the next match. It begins when the host asks, or, if the host would only watch,
    /// when all its players have.
    Rematch,
    /// Gives up their place and their score.
    Leave,
    /// For the host: chooses the rules and rivals of the next match.
    SetSettings(Settings),
    /// For the host: locks or unlocks the room.
    SetLocked(bool),
    /// For the host: removes someone for good.
    Remove(MemberId),
    /// For the host: begins a match.
    Start,
    /// For the host: takes everyone back to the lobby. A match that is under way does not count.
    Stop,
}

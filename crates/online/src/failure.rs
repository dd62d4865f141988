//! What can go wrong. The words for each are the page's.

use serde::{Deserialize, Serialize};

/// Why this device is not in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// Nobody is in a room with this code.
    NobodyThere,
    /// There is a room, but this device's network and the host's cannot connect.
    CannotConnect,
    /// The room has eight people.
    Full,
    /// The host has locked the room.
    Locked,
    /// The host has removed this person.
    Removed,
    /// The room runs a later version, so this device should reload.
    RoomIsNewer,
    /// The room runs an earlier version, so the others should reload.
    RoomIsOlder,
    /// The same person has opened the room in another tab.
    OpenedElsewhere,
    /// The host has dropped this device, or this device a host whom the others still follow.
    Dropped,
}

/// Why a peer was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// A packet was too long or unreadable, or held something that the rules refuse.
    Malformed,
    /// It sent too much, too fast.
    Flood,
    /// It could not prove who it is.
    BadProof,
    /// It sent a turn for a seat that is not its own.
    WrongSeat,
    /// As the host, it announced a turn that this device's player did not take.
    ForgedTurn,
    /// As the host, it announced a step that leads to another position here.
    OutOfSync,
}

//! What can be read of a room.

use super::state::{Role, Room};
use crate::failure::Failure;
use crate::identity::MemberId;
use crate::lobby::Lobby;
use crate::rollback::Session;

/// How this device stands to the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has not been let in yet.
    Joining,
    /// It is the host, or follows one.
    Connected,
    /// It is in the room, but has lost the host or is waiting for its steps.
    Reconnecting,
    /// Its person has left.
    Left,
    /// It is out of the room, or never got in.
    Failed(Failure),
}

impl Room {
    /// How this device stands to the room.
    pub fn status(&self) -> Status {
        // A match that nobody looks at waits, which is no fault of the connection.
        let is_stalled = !self.is_away() && self.session.as_ref().is_some_and(Session::is_stalled);
        match self.role {
            Role::Closed(failure) => failure.map_or(Status::Left, Status::Failed),
            _ if self.lobby.is_none() => Status::Joining,
            _ if self.host().is_none() || is_stalled => Status::Reconnecting,
            _ => Status::Connected,
        }
    }

    /// The person at this device.
    pub fn me(&self) -> MemberId {
        self.me
    }

    /// The host, while this device has one.
    pub fn host(&self) -> Option<MemberId> {
        match self.role {
            Role::Host(_) => Some(self.me),
            Role::Guest { host, is_welcomed: true } => Some(host),
            _ => None,
        }
    }

    /// Whether this device is the host.
    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// The lobby, once this device has been let in.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// The match that is being played, or else the last one until the host puts it away.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// The match, until it has a winner.
    pub fn running_match(&self) -> Option<&Session> {
        self.session.as_ref().filter(|session| !session.is_over())
    }

    /// Whether the host could start a match now.
    pub fn can_start(&self) -> bool {
        self.is_between_matches() && self.lobby.as_ref().is_some_and(Lobby::has_enough_snakes)
    }

    /// Whether the last match has been put away or counted.
    pub(super) fn is_between_matches(&self) -> bool {
        self.session.is_none() || self.lobby.as_ref().is_some_and(|it| it.scored == it.matches)
    }
}

//! All that a room asks of its caller, and tells it.

use engine::{Elimination, Game, Replay};

use crate::emote::Emote;
use crate::failure::{Failure, Offence};
use crate::identity::{MemberId, PeerId};
use crate::message::Message;
use crate::rollback::Drawing;

/// What came of one [`update`](crate::Room::update).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Output {
    /// What to send, in this order.
    pub packets: Vec<Packet>,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// How the predicted game has changed.
    pub drawing: Drawing,
}

/// One message for one peer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    /// Its receiver.
    pub to: PeerId,
    /// What the receiver's room must be given.
    pub bytes: Vec<u8>,
}

/// Something that the page may want to show, say or store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The members, the settings or the score have changed.
    LobbyChanged,
    /// This member is the host, and was not before.
    HostChanged(MemberId),
    /// A member has emoted, who may be the one at this device.
    Emoted(MemberId, Emote),
    /// There is a match that this device did not have before.
    MatchBegan,
    /// The match is again as the host has it, after a lost connection or a change of host, or
    /// after a reload once it has ended.
    MatchResumed,
    /// The host has put the match away.
    MatchStopped,
    /// The snake of this seat is confirmed to be out.
    Eliminated(usize, Elimination),
    /// The result stands, and can be recorded. A device that has lost its memory is told again,
    /// so the replay's seed is the id to record it under.
    MatchEnded(Box<Replay>),
    /// This peer is ignored from now on, and its channel can be closed.
    Dropped(PeerId, Offence),
    /// This device is out of the room.
    Failed(Failure),
}

impl Output {
    pub(super) fn send(&mut self, to: &PeerId, message: &Message) {
        self.packets.push(Packet { to: to.clone(), bytes: message.encode() });
    }

    /// Reports what the confirmed step that led to `game` did.
    pub(super) fn report_step(&mut self, game: &Game) {
        let eliminations = game.new_eliminations();
        self.events.extend(eliminations.map(|(seat, how)| Event::Eliminated(seat, how)));
    }
}

//! From a peer's bytes to the part that acts on them. A peer that breaks a rule is dropped.

use super::output::Event;
use super::state::{Role, Room};
use crate::emote::Emote;
use crate::failure::{Failure, Offence};
use crate::identity::{MemberId, PeerId, Proof};
use crate::message::{DecodeError, Message, VERSION};
use crate::peers::Request;
use crate::rollback::SeatTurn;
use crate::timing::Millis;

/// Emotes that come closer together than this are not shown.
const SHOWN_EMOTE_GAP: Millis = 500;

impl Room {
    pub(super) fn greet(&mut self, peer: &PeerId) {
        if self.peers.open(peer, self.now) {
            let proof = self.device.ticket.prove(&self.device.peer, peer);
            self.output.send(peer, &Message::Hello { proof, age: self.now as u32 });
        }
    }

    pub(super) fn receive(&mut self, peer: &PeerId, packet: &[u8]) {
        let Some(link) = self.peers.get_mut(peer) else { return };
        link.heard_at = self.now;
        let sender = link.member;
        if !link.allowance.spend(packet.len(), self.now) {
            return self.drop_peer(peer, sender, Offence::Flood);
        }
        let handled = match (sender, Message::decode(packet)) {
            (None, Err(DecodeError::OtherVersion(version))) => {
                let is_newer = version > VERSION;
                self.suspect(if is_newer { Failure::RoomIsNewer } else { Failure::RoomIsOlder });
                return self.peers.forget(peer);
            }
            (None, Ok(Message::Hello { proof, age })) => self.identify(peer, &proof, age),
            (Some(sender), Ok(message)) => self.handle(peer, sender, message),
            _ => Err(Offence::Malformed),
        };
        if let Err(offence) = handled {
            self.drop_peer(peer, sender, offence);
        }
    }

    /// Notes what to report if no host is found. Any cause says more than a failed connection.
    pub(super) fn suspect(&mut self, failure: Failure) {
        if self.suspected_failure.is_none() || failure != Failure::CannotConnect {
            self.suspected_failure = Some(failure);
        }
    }

    fn drop_peer(&mut self, peer: &PeerId, sender: Option<MemberId>, offence: Offence) {
        match self.role {
            Role::Host(_) => self.output.send(peer, &Message::Refused(Failure::Dropped)),
            Role::Guest { host, .. } if sender == Some(host) => self.suspect(Failure::Dropped),
            _ => {}
        }
        self.peers.forget(peer);
        self.output.events.push(Event::Dropped(peer.clone(), offence));
    }

    /// Of two tabs with one ticket, the later one keeps the place.
    fn identify(&mut self, peer: &PeerId, proof: &Proof, age: u32) -> Result<(), Offence> {
        let id = proof.check(peer, &self.device.peer).ok_or(Offence::BadProof)?;
        if id == self.me {
            self.peers.forget(peer);
            if Millis::from(age) < self.now {
                self.fail(Failure::OpenedElsewhere);
            }
            return Ok(());
        }
        if let Some(old) = self.peers.of_member(id).filter(|old| old.is_open) {
            self.output.send(&old.peer, &Message::Refused(Failure::OpenedElsewhere));
        }
        self.peers.links.retain(|link| link.member != Some(id));
        if let Some(link) = self.peers.get_mut(peer) {
            link.member = Some(id);
        }
        Ok(())
    }

    fn handle(&mut self, peer: &PeerId, sender: MemberId, message: Message) -> Result<(), Offence> {
        let is_from_host = matches!(self.role, Role::Guest { host, .. } if host == sender);
        let Some(link) = self.peers.get_mut(peer) else { return Ok(()) };
        match message {
            Message::Hello { .. } => return Err(Offence::Malformed),
            Message::Pulse(pulse) => {
                link.clock.read(pulse.stamp, self.now);
                // The first is answered at once, since the peer cannot join without the time.
                if link.pulse.replace(pulse).is_none() {
                    link.sent = None;
                }
            }
            Message::Turn(turn) => return self.hear_turn(sender, turn),
            Message::Emote(emote) if self.now - link.emoted_at >= SHOWN_EMOTE_GAP => {
                link.emoted_at = self.now;
                self.show_emote(sender, emote);
            }
            Message::Leave => {
                self.peers.forget(peer);
                self.edit_lobby(|lobby| lobby.forget(sender));
            }
            Message::Join { attempt, profile } => link.request = Some(Request { attempt, profile }),
            Message::Profile(profile) => self.set_profile(sender, profile),
            Message::Rematch => self.wish_rematch(sender),
            Message::Welcome { attempt, lobby, history } if is_from_host => {
                return self.accept_welcome(sender, attempt, lobby, history);
            }
            Message::Refused(failure) if is_from_host => self.fail(failure),
            Message::Lobby(lobby) if self.host() == Some(sender) => {
                return self.accept_lobby(sender, lobby);
            }
            Message::Step(step) if self.host() == Some(sender) => return self.accept_step(step),
            // A peer may honestly believe that it is still the host.
            Message::Welcome { .. } | Message::Refused(_) | Message::Lobby(_) => {}
            Message::Step(_) | Message::Emote(_) => {}
        }
        Ok(())
    }

    fn hear_turn(&mut self, sender: MemberId, turn: SeatTurn) -> Result<(), Offence> {
        let is_heeded = match &self.role {
            Role::Host(host) => host.serves(sender),
            _ => self.is_member(sender),
        };
        if let Some(session) = self.session.as_mut().filter(|_| is_heeded)
            && session.hear(sender, turn)?
            && let Role::Host(host) = &mut self.role
        {
            host.referee.hear(session, turn, self.now);
        }
        Ok(())
    }

    pub(super) fn show_emote(&mut self, from: MemberId, emote: Emote) {
        if self.is_member(from) {
            self.output.events.push(Event::Emoted(from, emote));
        }
    }
}

//! The host's side of the lobby: letting people in, and telling them what has changed.

use super::output::Event;
use super::state::{Guest, Host, Role, Room};
use crate::failure::Failure;
use crate::identity::{MemberId, PeerId};
use crate::lobby::{Lobby, Presence, Profile};
use crate::message::Message;
use crate::peers::Request;
use crate::rollback::{Rival, Session};
use crate::timing::Millis;

/// The lobby goes out at most this often, and a peer's requests are answered at most this often.
/// Otherwise one guest could make the host flood the others.
const LOBBY_GAP: Millis = 250;
const ANSWER_GAP: Millis = 500;

impl Room {
    /// Becomes the host. Every guest then joins afresh, and gets the match as this device has it.
    pub(super) fn take_over(&mut self, rival: Rival) {
        let mut host = Host::new();
        if let Some(mut session) = self.session.clone() {
            host.referee.begin(&mut session, self.now, rival);
            self.set_session(Some(session));
        }
        self.role = Role::Host(host);
        self.report_host(self.me);
    }

    pub(super) fn run_host(&mut self, rival: Rival) {
        if let Role::Host(host) = &mut self.role {
            host.guests.retain(|guest| self.peers.contact(guest.id, self.now).is_some());
        }
        self.update_presence();
        self.pause_or_resume(rival);
        while let Some((id, peer, request)) = self.next_request() {
            self.answer(id, peer, request);
        }
        self.run_match(rival);
        self.send_lobby();
    }

    pub(super) fn edit_lobby(&mut self, edit: impl FnOnce(&mut Lobby)) {
        if let Some(lobby) = &mut self.lobby {
            edit(lobby);
            self.report_lobby();
        }
    }

    fn report_lobby(&mut self) {
        self.output.events.push(Event::LobbyChanged);
        if let Role::Host(host) = &mut self.role {
            host.has_news = true;
        }
    }

    pub(super) fn set_profile(&mut self, id: MemberId, profile: Profile) {
        if self.is_host() && self.is_member(id) {
            self.edit_lobby(|lobby| {
                if let Some(member) = lobby.member_mut(id) {
                    member.profile = profile;
                }
            });
        }
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        if id == self.me || !self.is_member(id) {
            return;
        }
        self.edit_lobby(|lobby| lobby.remove(id));
        if let Some(link) = self.peers.of_member(id).filter(|link| link.is_open) {
            self.output.send(&link.peer, &Message::Refused(Failure::Removed));
        }
        if let Role::Host(host) = &mut self.role {
            host.guests.retain(|guest| guest.id != id);
        }
    }

    /// Sends the lobby and the match to the guests for which `is_due`.
    pub(super) fn welcome(&mut self, is_due: impl Fn(&Guest) -> bool) {
        let (Role::Host(host), Some(lobby)) = (&self.role, &self.lobby) else { return };
        for guest in host.guests.iter().filter(|guest| is_due(guest)) {
            let history = self.session.as_ref().map(Session::history).map(Box::new);
            let welcome =
                Message::Welcome { attempt: guest.attempt, lobby: lobby.clone(), history };
            self.output.send(&guest.peer, &welcome);
        }
    }

    fn update_presence(&mut self) {
        let is_away = self.is_away();
        let presence_of = |id| {
            let of_peer = self.peers.contact(id, self.now).map(|contact| contact.pulse.is_away);
            match if id == self.me { Some(is_away) } else { of_peer } {
                Some(false) => Presence::Here,
                Some(true) => Presence::Away,
                None => Presence::Gone,
            }
        };
        let mut has_changed = false;
        for member in self.lobby.iter_mut().flat_map(|lobby| &mut lobby.members) {
            let presence = presence_of(member.id);
            has_changed |= std::mem::replace(&mut member.presence, presence) != presence;
        }
        if has_changed {
            self.report_lobby();
        }
    }

    /// A match that has waited goes on after a countdown, as it does under a new host.
    fn pause_or_resume(&mut self, rival: Rival) {
        let (Role::Host(host), Some(lobby)) = (&mut self.role, &self.lobby) else { return };
        let must_pause = self.is_hidden || lobby.next_players().next().is_none();
        let was_paused = std::mem::replace(&mut host.is_paused, must_pause);
        if was_paused && !must_pause && self.is_playing() {
            self.take_over(rival);
        }
    }

    fn next_request(&mut self) -> Option<(MemberId, PeerId, Request)> {
        let now = self.now;
        let links = self.peers.links.iter_mut().filter(|link| !link.is_silent(now));
        links.filter(|link| now - link.answered_at >= ANSWER_GAP).find_map(|link| {
            let request = link.request.take()?;
            link.answered_at = now;
            Some((link.member?, link.peer.clone(), request))
        })
    }

    fn answer(&mut self, id: MemberId, peer: PeerId, Request { attempt, profile }: Request) {
        let (Role::Host(host), Some(lobby)) = (&mut self.role, &mut self.lobby) else { return };
        let running = self.session.as_ref().filter(|session| !session.is_over());
        let has_snake = |id| running.is_some_and(|session| session.lineup().seat_of(id).is_some());
        if let Err(failure) = lobby.admit(id, profile, has_snake) {
            return self.output.send(&peer, &Message::Refused(failure));
        }
        host.guests.retain(|guest| guest.id != id);
        host.guests.push(Guest { id, peer, attempt });
        self.session.iter_mut().for_each(|session| session.forget_turns_of(id));
        self.report_lobby();
        self.welcome(|guest| guest.id == id);
    }

    fn send_lobby(&mut self) {
        let (Role::Host(host), Some(lobby)) = (&mut self.role, &mut self.lobby) else { return };
        if host.has_news && self.now - host.lobby_sent_at >= LOBBY_GAP {
            (host.has_news, host.lobby_sent_at) = (false, self.now);
            lobby.revision = lobby.revision.saturating_add(1);
            let message = Message::Lobby(lobby.clone());
            host.guests.iter().for_each(|guest| self.output.send(&guest.peer, &message));
        }
    }
}

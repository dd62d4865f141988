//! The guest's side. All that the host says is checked before it is believed.

use super::output::Event;
use super::state::{Role, Room};
use crate::failure::Offence;
use crate::identity::MemberId;
use crate::lobby::Lobby;
use crate::message::Message;
use crate::rollback::{History, Session, Step};
use crate::timing::Millis;

impl Room {
    pub(super) fn follow(&mut self, host: MemberId) {
        self.role = Role::Guest { host, is_welcomed: false };
        self.attempts += 1;
        let (attempt, profile) = (self.attempts, self.device.profile.clone());
        self.send_to_host(&Message::Join { attempt, profile });
    }

    pub(super) fn run_guest(&mut self) {
        if let Some(time) = self.host_time() {
            self.predict(time);
        }
        // The host has the same result, so two devices do.
        self.report_end();
    }

    pub(super) fn send_to_host(&mut self, message: &Message) {
        if let Role::Guest { host, .. } = self.role
            && let Some(link) = self.peers.of_member(host)
        {
            self.output.send(&link.peer, message);
        }
    }

    pub(super) fn accept_welcome(
        &mut self,
        host: MemberId,
        attempt: u32,
        lobby: Lobby,
        history: Option<Box<History>>,
    ) -> Result<(), Offence> {
        let Some(time) = self.host_time().filter(|_| attempt == self.attempts) else {
            return Ok(());
        };
        let load = |history: Box<History>| Session::load(*history, self.me, time);
        let session = history.map(|history| load(history).ok_or(Offence::Malformed)).transpose()?;
        self.accept_lobby(host, lobby)?;
        self.role = Role::Guest { host, is_welcomed: true };
        self.peers.note_welcome(host);
        self.report_host(host);
        self.set_session(session);
        Ok(())
    }

    pub(super) fn accept_lobby(&mut self, host: MemberId, lobby: Lobby) -> Result<(), Offence> {
        if !lobby.is_valid() || lobby.member(host).and(lobby.member(self.me)).is_none() {
            return Err(Offence::Malformed);
        }
        (self.lobby, self.memory) = (Some(lobby), None);
        self.output.events.push(Event::LobbyChanged);
        Ok(())
    }

    pub(super) fn accept_step(&mut self, step: Step) -> Result<(), Offence> {
        let session = self.session.as_mut().ok_or(Offence::Malformed)?;
        session.confirm(step)?;
        self.output.report_step(session.confirmed());
        Ok(())
    }

    fn host_time(&self) -> Option<Millis> {
        let Role::Guest { host, .. } = self.role else { return None };
        self.peers.of_member(host)?.clock.time_at(self.now)
    }
}

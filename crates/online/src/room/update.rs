//! The one way in which a room changes.

use super::input::Input;
use super::output::Output;
use super::state::{Role, Room};
use crate::failure::Failure;
use crate::message::Message;
use crate::rollback::Rival;
use crate::timing::{GRACE, Millis, PULSE};

impl Room {
    /// Takes in what has happened at `now`, and does all that is due by then.
    pub fn update(&mut self, now: u64, input: Input, rival: Rival) -> Output {
        if !matches!(self.role, Role::Closed(_)) {
            self.set_time(now);
            match input {
                Input::Tick => {}
                Input::Arrived(peer) => self.greet(&peer),
                Input::Left(peer) => self.peers.close(&peer),
                Input::Unreachable => self.suspect(Failure::CannotConnect),
                Input::Received(peer, packet) => self.receive(&peer, &packet),
                Input::Intent(intent) => self.carry_out(intent, rival),
            }
            self.review_role(rival);
            match self.role {
                Role::Host(_) => self.run_host(rival),
                Role::Guest { is_welcomed: true, .. } => self.run_guest(),
                _ => {}
            }
            self.send_pulses();
        }
        std::mem::take(&mut self.output)
    }

    /// How soon after the last update a [`Tick`](Input::Tick) is wanted, unless the room is
    /// closed. An earlier one does no harm.
    pub fn wait_millis(&self) -> Option<u32> {
        let referee = match (&self.role, &self.session) {
            (Role::Closed(_), _) => return None,
            (Role::Host(host), Some(session)) if !session.is_over() => {
                Some(host.referee.deadline(session, self.now) - self.now)
            }
            _ => None,
        };
        let is_predicting = self.host().is_some() && !self.is_away();
        let session = self.session.as_ref().filter(|_| is_predicting);
        let open = self.peers.links.iter().filter(|link| link.is_open);
        let pulses = open.map(|link| link.next_pulse_at(self.now) - self.now);
        let waits = pulses.chain(referee).chain(session.and_then(|session| session.wait_millis()));
        Some(waits.fold(PULSE, Millis::min).max(1) as u32)
    }

    fn set_time(&mut self, now: u64) {
        let now = (now.saturating_sub(self.opened_at) as Millis).max(self.now);
        // After the page has frozen, what the peers sent meanwhile is still to be read.
        let frozen_millis = now - self.now - GRACE;
        if frozen_millis > 0 {
            self.peers.discount_silence(frozen_millis);
            if let Role::Host(host) = &mut self.role {
                host.referee.grace_starts_at = now;
            }
        }
        self.now = now;
    }

    /// Brings the predicted game up to the host's time, and sends the turns that it has taken.
    pub(super) fn predict(&mut self, host_time: Millis) {
        let is_away = self.is_away();
        let Some(session) = &mut self.session else { return };
        self.output.drawing = self.output.drawing.then(session.predict(host_time, is_away));
        for turn in session.take_unsent() {
            if let Role::Host(host) = &mut self.role
                && let Some(session) = &self.session
            {
                host.referee.hear(session, turn, self.now);
            }
            // Turns go straight to everyone, which is quicker than by way of the host.
            self.send_to_members(&Message::Turn(turn));
        }
    }

    pub(super) fn send_to_members(&mut self, message: &Message) {
        let Some(lobby) = &self.lobby else { return };
        for contact in self.peers.contacts(self.now) {
            if lobby.member(contact.id).is_some() {
                self.output.send(&contact.link.peer, message);
            }
        }
    }
}

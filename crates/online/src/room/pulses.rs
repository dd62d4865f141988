//! Sending pulses.

use super::state::{Role, Room};
use crate::message::Message;
use crate::peers::{Pulse, Stance};

impl Room {
    /// Sends a pulse to each peer whose last one is old, or no longer true.
    pub(super) fn send_pulses(&mut self) {
        let (progress, is_away) = (self.progress(), self.is_away());
        let gist = |pulse: Pulse| {
            (pulse.stance, pulse.is_away, pulse.progress.map(|progress| progress.is_over))
        };
        for link in self.peers.links.iter_mut().filter(|link| link.is_open) {
            let stance = match &self.role {
                Role::Closed(_) => return,
                Role::Seeker { .. } => Stance::Seeks,
                Role::Guest { host, .. } => Stance::Follows(*host),
                Role::Host(host) => {
                    Stance::Hosts { serves_you: link.member.is_some_and(|id| host.serves(id)) }
                }
            };
            let pulse = Pulse { stamp: link.clock.stamp(self.now), stance, is_away, progress };
            let is_news = link.sent.is_none_or(|(sent, _)| gist(sent) != gist(pulse));
            if is_news || self.now >= link.next_pulse_at(self.now) {
                link.sent = Some((pulse, self.now));
                self.output.send(&link.peer, &Message::Pulse(pulse));
            }
        }
    }
}

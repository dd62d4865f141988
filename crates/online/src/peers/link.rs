use super::allowance::Allowance;
use super::clock::PeerClock;
use super::pulse::{Pulse, Stance};
use crate::identity::{MemberId, PeerId};
use crate::lobby::Profile;
use crate::timing::{Millis, NEVER, PULSE, SILENCE, SLOW_PULSE};

/// The channel to one peer.
#[derive(Clone)]
pub struct Link {
    pub peer: PeerId,
    /// A closed link is kept for a while, as the record that its member was here.
    pub is_open: bool,
    /// Who the peer has proved to be.
    pub member: Option<MemberId>,
    pub allowance: Allowance,
    pub clock: PeerClock,
    pub heard_at: Millis,
    /// The last pulse from the peer.
    pub pulse: Option<Pulse>,
    /// The last pulse to the peer, and its time.
    pub sent: Option<(Pulse, Millis)>,
    /// A request to join, which waits for its answer.
    pub request: Option<Request>,
    pub answered_at: Millis,
    pub emoted_at: Millis,
}

#[derive(Clone)]
pub struct Request {
    pub attempt: u32,
    pub profile: Profile,
}

impl Link {
    pub fn new(peer: PeerId, now: Millis) -> Self {
        Self {
            peer,
            is_open: true,
            member: None,
            allowance: Allowance::new(now),
            clock: PeerClock::default(),
            heard_at: now,
            pulse: None,
            sent: None,
            request: None,
            answered_at: NEVER,
            emoted_at: NEVER,
        }
    }

    pub fn is_silent(&self, now: Millis) -> bool {
        !self.is_open || now - self.heard_at >= SILENCE
    }

    pub fn next_pulse_at(&self, now: Millis) -> Millis {
        let period = if self.is_silent(now) { SLOW_PULSE } else { PULSE };
        self.sent.map_or(now, |(_, at)| at + period)
    }

    /// The host that the peer last named, which may be itself.
    pub fn named_host(&self) -> Option<MemberId> {
        match self.pulse?.stance {
            Stance::Seeks => None,
            Stance::Follows(host) => Some(host),
            Stance::Hosts { .. } => self.member,
        }
    }
}

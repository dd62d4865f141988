//! Reads a peer's clock, as NTP does: its time was sent about half a round trip ago.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::timing::Millis;

/// These cover a few seconds, in which no clock drifts far.
const SAMPLES: usize = 16;
/// A small error is worked off by this much a sample, so that the snakes keep an even pace.
const SLEW: Millis = 2;
/// An error of more than this is put right at once.
const JUMP: Millis = 50;

/// The times that a pulse carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    sent_at: u32,
    /// The receiver's last `sent_at`, plus the time for which the sender has had it.
    echo: Option<u32>,
}

#[derive(Clone, Copy)]
struct Sample {
    round_trip: Millis,
    offset: Millis,
}

/// One peer's clock.
#[derive(Clone, Default)]
pub struct PeerClock {
    /// The peer's last time, less the time at which it arrived here.
    echo_offset: Option<Millis>,
    samples: VecDeque<Sample>,
    offset: Option<Millis>,
}

impl PeerClock {
    pub fn stamp(&self, now: Millis) -> Stamp {
        Stamp { sent_at: now as u32, echo: self.echo_offset.map(|offset| (now + offset) as u32) }
    }

    pub fn read(&mut self, stamp: Stamp, now: Millis) {
        let sent_at = Millis::from(stamp.sent_at);
        self.echo_offset = Some(sent_at - now);
        let Some(echo) = stamp.echo else { return };
        let round_trip = (now - Millis::from(echo)).max(0);
        let new = Sample { round_trip, offset: sent_at + round_trip / 2 - now };

        // A sample is wrong by at most half its round trip. Two that differ by more show that a
        // clock has jumped, as one does when its device sleeps.
        self.samples.retain(|old| {
            (old.offset - new.offset).abs() <= (old.round_trip + new.round_trip) / 2 + JUMP
        });
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(new);

        let best = self.samples.iter().min_by_key(|sample| sample.round_trip).unwrap_or(&new);
        self.offset = Some(match self.offset {
            Some(old) if (best.offset - old).abs() <= JUMP => {
                best.offset.clamp(old - SLEW, old + SLEW)
            }
            _ => best.offset,
        });
    }

    /// What the peer's clock shows at `now`, once a pulse has been there and back.
    pub fn time_at(&self, now: Millis) -> Option<Millis> {
        Some(now + self.offset?)
    }

    /// Three in four of the recent round trips took no longer than this.
    pub fn round_trip(&self) -> Option<Millis> {
        let mut trips = Vec::from_iter(self.samples.iter().map(|sample| sample.round_trip));
        trips.sort_unstable();
        trips.get(trips.len() * 3 / 4).copied()
    }
}

//! The limit on how fast a peer may send.

use crate::timing::Millis;

/// A token bucket each for packets and for bytes. They are deep, since a channel that has stalled
/// delivers all that it held at once.
#[derive(Clone)]
pub struct Allowance {
    packets: Bucket,
    bytes: Bucket,
    filled_at: Millis,
}

impl Allowance {
    pub fn new(now: Millis) -> Self {
        let (packets, bytes) = (Bucket::full(1_000, 100), Bucket::full(256_000, 16_000));
        Self { packets, bytes, filled_at: now }
    }

    /// Pays for one packet, if the peer can afford it.
    pub fn spend(&mut self, bytes: usize, now: Millis) -> bool {
        let elapsed = now - std::mem::replace(&mut self.filled_at, now);
        self.packets.spend(1, elapsed) && self.bytes.spend(bytes as i64, elapsed)
    }
}

/// It counts in thousandths, so that each millisecond adds a whole number.
#[derive(Clone)]
struct Bucket {
    level: i64,
    capacity: i64,
    per_second: i64,
}

impl Bucket {
    fn full(capacity: i64, per_second: i64) -> Self {
        Self { level: capacity * 1_000, capacity: capacity * 1_000, per_second }
    }

    fn spend(&mut self, cost: i64, elapsed: Millis) -> bool {
        self.level = (self.level + elapsed * self.per_second).min(self.capacity) - cost * 1_000;
        self.level >= 0
    }
}

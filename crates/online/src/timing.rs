//! How long a device waits for each thing.

/// A span of time, or a time on one device's clock, which starts when its room opens.
pub type Millis = i64;

/// Each peer is sent a pulse this often.
pub const PULSE: Millis = 250;
/// A silent peer gets fewer pulses, so that they do not pile up into a flood.
pub const SLOW_PULSE: Millis = 1_000;
/// The host waits this long for a turn before a rival takes the step.
pub const GRACE: Millis = 500;
/// The predicted game runs at most this far ahead of the confirmed one.
pub const MAX_AHEAD: Millis = 1_000;
/// A peer that is not heard for this long counts as gone.
pub const SILENCE: Millis = 2_000;
/// A device with no host waits this long for a better one to take over, before it does so itself.
pub const PATIENCE: Millis = 4_000;
/// Between matches, the guests keep the role for a host who has gone for this long, as in a reload.
pub const RELOAD: Millis = 8_000;
/// A device that cannot get to the host gives up after this long.
pub const JOIN_TIMEOUT: Millis = 12_000;
/// For this long after a peer has gone, it may be this device that lost its connection.
pub const DOUBT: Millis = 15_000;
/// This is so long ago that no wait is left of it.
pub const NEVER: Millis = -1_000_000;

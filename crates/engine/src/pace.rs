//! The waits that are not steps. A game at one device and a room's match share them.

/// The number that a countdown begins with.
pub const COUNTDOWN_START: u8 = 3;
/// How long each number of a match's countdown shows.
pub const MATCH_COUNT_MILLIS: u32 = 650;
/// The players need this long to read who won a round, and to see why.
pub const BETWEEN_ROUNDS_MILLIS: u32 = 2_600;
/// A player needs this long to find the head again after it has jumped.
pub const JUMP_WAIT_MILLIS: u32 = 450;
/// Nobody wants to wait long for rivals to settle a round among themselves.
pub const RIVALS_ALONE_MILLIS: u32 = 45;

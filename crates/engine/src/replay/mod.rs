//! A game as its scenario, seed and moves, and the text code that carries them in a link.

mod bits;
mod check;
mod checksum;
mod code;
mod error;
mod playback;
mod recording;
mod scenario;
mod track;

#[cfg(test)]
mod tests;

pub use check::Check;
#[cfg(any(test, feature = "testing"))]
pub use checksum::with_checksum;
pub use checksum::{MAX_CHARACTERS, with_repaired_ending};
pub use error::ReplayError;
pub use playback::{Playback, Seek};
pub use recording::Replay;

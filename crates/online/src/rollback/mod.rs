//! One match on one device. Nothing here knows of peers or packets, and all times are the host's.
//!
//! Read `confirmed.rs`, then `prediction.rs`. `session.rs` joins them, and `referee.rs` is the part
//! that only the host runs.

mod confirmed;
mod hash;
mod lineup;
mod pace;
mod prediction;
mod referee;
mod session;
mod steering;
mod step;
mod turns;
mod view;

#[cfg(test)]
pub use hash::hash_of;
pub use lineup::{Lineup, Player};
pub use prediction::Drawing;
pub use referee::{Referee, Rival};
pub use session::Session;
#[cfg(test)]
pub use step::Moves;
pub use step::{History, Step};
pub use turns::SeatTurn;
#[cfg(feature = "testing")]
pub use turns::Turn;

//! The room that this device is in, and its match on the board.
//!
//! The `online` crate decides all that happens in a room. This part passes it the player's turns,
//! and shows its predicted game as a run whose other seats are remote.
//!
//! Only [`RoomIntent`] leads to that crate's code. The rest of the state holds a trait object, so
//! a page that opens no room need not download it.

mod connected;
mod drawing;
mod intent;
mod players;
mod state;

pub use intent::RoomIntent;
pub(crate) use state::Surroundings;
pub use state::{RoomEffect, RoomState};

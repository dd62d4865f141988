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
mod news;
mod players;
mod problem;
mod record;
mod sign;
mod state;
mod tickets;
mod way_in;

pub use intent::RoomIntent;
pub use news::News;
pub use players::name_of;
pub use problem::{Problem, Remedy, explain_code};
pub use sign::Sign;
pub(crate) use state::Surroundings;
pub use state::{RoomEffect, RoomState};
pub use tickets::{KeptTickets, RoomTicket};
pub use way_in::WayIn;

//! One device's side of a room. `update.rs` has the order in which its parts run.

mod connection;
mod election;
mod following;
mod hosting;
mod input;
mod intents;
mod memory;
mod output;
mod pulses;
mod receiving;
mod refereeing;
mod state;
mod update;
mod view;

pub use input::{Input, Intent};
pub use output::{Event, Output, Packet};
pub use state::{Device, Room};
pub use view::Status;

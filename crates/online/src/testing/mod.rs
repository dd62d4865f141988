//! Rooms on a simulated network, for the tests, the benchmark and the fuzz target.

mod faults;
mod fuzzing;
mod measuring;
mod network;
mod players;
mod simulation;

pub use fuzzing::fuzz_packets;
pub use measuring::{Measures, Rollback};
pub use network::{Delay, Network, Node};
pub use simulation::{Tally, simulate};

//! What a device knows of each other device.

mod allowance;
mod clock;
mod link;
mod list;
mod pulse;

pub use link::{Link, Request};
pub use list::{Contact, Peers};
pub use pulse::{Progress, Pulse, Stance};

//! The first screen: what stands round a plain game of Classic.

mod look_switch;
mod panel;
mod way_card;
mod when;

pub use panel::Home;
pub use way_card::{Way, WayCard};
pub use when::is_home;

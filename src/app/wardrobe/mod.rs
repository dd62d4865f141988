//! Picking a dragon, a food and a world, beside a game that shows them.

mod autopilot_demo;
mod items;
mod preview;
mod screen;

pub use autopilot_demo::AutopilotDemo;
pub use screen::WardrobeScreen;

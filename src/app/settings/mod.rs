//! The Settings screen: the theme, the switches, the player's name and the keys.

mod advanced;
mod keys;
mod screen;

pub use advanced::Advanced;
pub use keys::{KeyButton, KeyConflict};
pub use screen::SettingsScreen;

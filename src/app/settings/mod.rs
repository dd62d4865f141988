//! The Settings screen: the theme, the switches and the keys.

mod keys;
mod screen;

pub use keys::{KeyButton, KeyConflict};
pub use screen::SettingsScreen;

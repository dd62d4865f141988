//! The Settings screen: the language, the theme, the switches, the player's name and the keys.

mod advanced;
mod keys;
mod language;
mod screen;

pub use advanced::Advanced;
pub use keys::{KeyButton, KeyConflict};
pub use language::LanguageButton;
pub use screen::SettingsScreen;

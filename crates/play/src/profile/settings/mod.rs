//! The player's settings.

mod keys;
mod switch;
mod theme;
mod values;

pub use switch::Switch;
pub use theme::Theme;
pub use values::Settings;

//! The Custom screen, on which the player sets every rule.

mod draft;
mod preview;
mod screen;

pub use preview::GamePreview;
pub use screen::CustomScreen;

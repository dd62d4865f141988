//! Games that the player is still setting up on a screen.

mod mixer;
mod quick_match;
mod state;

pub use mixer::Mixer;
pub use quick_match::quick_match;
pub use state::{DraftIntent, Drafts};

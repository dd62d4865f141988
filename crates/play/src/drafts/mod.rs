//! Games that the player is still setting up on a screen.

mod mixer;
mod state;

pub use mixer::Mixer;
pub use state::{DraftIntent, Drafts};

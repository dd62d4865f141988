//! Loads the game in two parts, so that the board plays as early as possible.
//!
//! With the `split` feature, all that only `second_module.rs` leads to is a second wasm module,
//! which is fetched as soon as the board is up. Without it, everything is there from the start.
//!
//! Nothing outside this folder knows what has been downloaded. A feature shows one of the
//! components offered here, which draws the real one as soon as it can.

mod components;
mod exports;
mod fetch;
mod notice;
mod second_module;
mod state;

pub use components::{
    Arena, Briefing, HelpDialog, LevelControls, LevelDialog, MatchDialog, NameTags, RoundOverlay,
    Screens,
};
pub use fetch::start;
pub use notice::Notice;
pub use state::Loader;

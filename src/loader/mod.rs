//! Loads the game in modules, so that the board plays as early as possible.
//!
//! The first module is the board. The app follows and takes it over, and then fetches the rest.
//! That needs the `split` feature. Without it, everything is there from the start.
//!
//! Nothing outside this folder knows what has been downloaded. A feature shows one of the
//! components offered here, which draws the real one as soon as it can.

mod components;
mod computer;
mod download;
mod exports;
mod language;
mod modules;
mod notice;
mod root;
mod stand_ins;
mod state;

pub use components::{
    Arena, EditorScreen, ExtraDevices, Footer, GridOverlay, HelpDialog, Home, LevelDialog,
    MatchDialog, MyLevelsScreen, OnlineScreen, Overlays, QuestionDialog, RoomDialog, RoomFooter,
    RoomNotice, Screens, SoloDialog, Styles, Toolbar,
};
pub use exports::Handover;
pub use language::{LanguageLoader, Messages};
pub use root::Root;
pub use stand_ins::Failure;
pub use state::Loader;

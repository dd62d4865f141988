//! What each module offers to those before it.

use engine::{Replay, Skill};
use leptos::prelude::*;
use play::GameState;
use play::computer::{Bot, Computer};
use play::profile::Codec;

use super::download::Progress;
use super::language::LanguageLoader;
use crate::board::Hosting;
use crate::sprites::Dragons;
use crate::widgets::Memo;

pub type Component = fn() -> AnyView;

pub struct AppExports {
    /// Builds the app round the board, and gives the progress of the modules that it fetches.
    pub start: fn(Handover) -> Memo<Progress>,
}

/// What the app takes over from the first module.
pub struct Handover {
    pub state: RwSignal<GameState>,
    pub hosting: Hosting,
    pub language: LanguageLoader,
    /// The games that have ended on the board by itself.
    pub ended: StoredValue<Vec<Replay>>,
    /// Whether the player has pressed Leave after the last of them, which leads to the menu.
    pub has_left: StoredValue<bool>,
    /// The address to open, unless the game on the board is the one that was asked for.
    pub address: Option<String>,
}

pub struct StorageExports {
    pub codec: &'static Codec,
}

pub struct DragonsExports {
    pub dragons: Dragons,
    pub styles: &'static str,
}

pub struct RivalsExports {
    pub rival: fn(Skill, u64) -> Box<dyn Bot>,
}

pub struct AutopilotExports {
    pub computer: &'static dyn Computer,
}

/// Each has its room reserved or takes none, since the board must not jump when they arrive.
pub struct PanelsExports {
    pub extra_devices: Component,
    pub footer: Component,
    pub grid_overlay: Component,
    pub home: Component,
    pub overlays: Component,
    pub toolbar: Component,
    pub help_dialog: Component,
    pub level_dialog: Component,
    pub match_dialog: Component,
    pub question_dialog: Component,
    pub solo_dialog: Component,
    pub styles: &'static str,
}

pub struct ScreensExports {
    pub screens: Component,
    pub styles: &'static str,
}

pub struct EditorExports {
    pub editor_screen: Component,
    pub my_levels_screen: Component,
    pub styles: &'static str,
}

pub struct OnlineExports {
    pub online_screen: Component,
    pub room_dialog: Component,
    pub room_footer: Component,
    pub room_notice: Component,
    pub styles: &'static str,
}

pub struct ArenaExports {
    pub arena: Component,
}

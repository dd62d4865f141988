//! Snake for the web, in layers that each use only those before them:
//!
//! | layer | job |
//! |---|---|
//! | `game` | the rules: [`Game`] is a pure function of [`Rules`], a seed and turns |
//! | `replay`, `autopilot`, `rival` | recording a game ([`Replay`]), and choosing a move alone ([`Autopilot`]) or in a [`Match`] ([`Rival`]) |
//! | `quest`, `editor` | the built-in levels with their stars, and drawing a level |
//! | `wardrobe`, `drawing`, `perspective` | how things look: dragons and foods, the flat board's SVG, the 3D camera |
//! | `play` | the page's state (stage, navigation and profile), and the intents that change it |
//! | `browser` | keyboard, pointer, gamepad, storage and sound |
//! | `ui` | the Leptos components |
//!
//! The last two exist only on `wasm32`. There, `DragonSnake` is the whole game as a component, and
//! `mount_page` makes it a page of its own.

// Much of the inner layers is there for the page. The wasm build still finds code that is dead.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod autopilot;
#[cfg(target_arch = "wasm32")]
mod browser;
mod drawing;
mod editor;
mod game;
mod perspective;
mod play;
mod quest;
mod replay;
mod rival;
#[cfg(target_arch = "wasm32")]
mod ui;
mod wardrobe;

pub use autopilot::Autopilot;
pub use game::{
    Apple, Board, Cell, Direction, Game, Match, Maze, Mode, Outcome, RoundResult, Rules,
    RulesError, Setup, Size, Skill, Speed, Step, Tile, Twist, Twists,
};
pub use replay::{Replay, ReplayError};
pub use rival::Rival;
#[cfg(target_arch = "wasm32")]
pub use ui::{DragonSnake, mount_page};

/// What must hold for any input to each parser. The targets in `fuzz/` call these.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::game::level::fuzzing::*;
    pub use crate::play::fuzzing::*;
}

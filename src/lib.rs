//! Snake for the web, as a Leptos app and as a component for other Leptos apps.
//!
//! On any target, [`Game`] is a pure function of [`Rules`], a seed and turns. A [`Replay`] records
//! one, and the [`Autopilot`] plays one. A [`Match`] has several snakes, which [`Rival`]s can steer.
//!
//! On `wasm32`, `SnakeBoard` is Classic as a Leptos component, and `DragonSnake` is the whole game
//! built round it. `mount_page` makes that a page of its own.
//!
//! Items that these pages do not show are for this workspace's own crates, and may change.

#![warn(missing_docs)]

#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod board;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod loader;
#[cfg(target_arch = "wasm32")]
mod mount;
#[cfg(target_arch = "wasm32")]
mod sprites;
#[cfg(target_arch = "wasm32")]
mod styles;
#[cfg(target_arch = "wasm32")]
mod widgets;

#[cfg(target_arch = "wasm32")]
pub use board::{BoardWords, SnakeBoard};
pub use bots::{Autopilot, Rival};
pub use engine::replay::{Replay, ReplayError};
pub use engine::{
    Apple, Board, Cell, Direction, Game, Match, Maze, Mode, Outcome, RoundResult, Rules,
    RulesError, Setup, Size, Skill, Speed, Step, Tile, Twist, Twists,
};
#[cfg(target_arch = "wasm32")]
pub use mount::{DragonSnake, mount_page};
#[cfg(target_arch = "wasm32")]
pub use play::GameState;

/// What must hold for any input to each parser.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use engine::level::fuzzing::*;
    pub use play::fuzzing::*;
}

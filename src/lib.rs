//! Snake for the web.

// Much of the inner layers is there for the page, which only a wasm build has.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod autopilot;
mod game;
mod perspective;

pub use autopilot::Autopilot;
pub use game::{
    Apple, Board, Cell, Direction, Game, Maze, Mode, Outcome, Rules, RulesError, Setup, Size,
    Speed, Step, Tile, Twist, Twists,
};

//! The board: terrain, items and apples, with up to four snakes on top.
//!
//! Release builds optimise for size, so what every step calls is inlined by force.

mod apples;
mod bodies;
mod cell_state;
mod columns;
mod commit;
mod contents;
mod geometry;
mod layer;
mod moves;
mod plan;
mod position;
mod row;
mod sight;

pub use cell_state::Tile;
pub use moves::Crash;
pub(crate) use plan::{Move, Plan};
pub use position::Board;
pub(crate) use position::MAX_SNAKES;
pub(crate) use row::{Columns, Row, cells_in};

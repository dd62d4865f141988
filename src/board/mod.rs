//! The flat board: a grid of cells, and the dragons and apples that glide over it.

mod apples;
mod banner;
mod dragon;
mod effects;
mod grid;
mod motion;
mod painter;
mod restart;
pub mod snake_board;
mod viewport;

pub use banner::{Banner, Confetti};
pub use grid::Grid;
pub use viewport::ScrollingViewport;

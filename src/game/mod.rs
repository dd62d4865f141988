//! The rules engine. A game is a pure function of its rules, its seed and its turns.

mod apple;
mod board;
mod dice;
mod direction;
mod engine;
mod grid;
mod maze;
mod mode;
mod rules;
mod speed;
mod twist;
mod twists;
mod world;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use apple::Apple;
pub(crate) use board::Joint;
pub use board::{Board, Tile};
pub(crate) use dice::Dice;
pub use direction::Direction;
pub use engine::{Game, Outcome, Step};
pub use grid::{Cell, Size};
pub use maze::Maze;
pub use mode::Mode;
pub use rules::{Rules, RulesError, Setup};
pub use speed::Speed;
pub(crate) use twist::Gauge;
pub use twist::{Twist, Twists};

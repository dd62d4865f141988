//! The rules engine. A game is a pure function of its rules, its seed and its turns.
//!
//! How things look is in the `art` crate, and what they are called is in `words`.
//!
//! The promised API is what the `dragon-snake` crate re-exports. Members of those types that are
//! `#[doc(hidden)]` are for the other crates of the workspace, and may change in any release.

mod apple;
mod board;
mod context;
mod demo;
mod direction;
mod english;
mod event;
mod fairness;
mod finishing;
mod flood;
mod game;
mod gauge;
mod grid;
mod hooks;
mod kind;
pub mod level;
mod mechanics;
mod orientation;
mod outcome;
pub mod pace;
mod placement;
mod pushes;
mod random;
mod registry;
pub mod replay;
mod rules;
mod scenario;
mod seats;
mod simulation;
mod skill;
mod snake;
mod spawn;
mod turn_queue;
mod twist;
pub mod twists;
mod versus;

#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use apple::Apple;
pub use board::{Board, Crash, Tile};
pub use demo::Demo;
pub use direction::Direction;
pub use event::{BannerKind, Event, Step};
pub use game::Game;
pub use gauge::Gauge;
pub use grid::{Cell, Size};
pub use kind::{BLOCK, BODY, Entry, Exit, HEAD, Interest, Kind, Label, Piece, WALL};
pub use mechanics::{Impact, Mechanics};
pub use orientation::Orientation;
pub use outcome::Outcome;
pub use random::RandomStream;
pub use replay::{Replay, ReplayError};
pub use rules::{Maze, Mode, Rules, RulesError, Setup, Speed, Twists};
pub use scenario::Scenario;
pub use seats::Seats;
pub use skill::Skill;
pub use snake::{Segment, Snake};
pub use turn_queue::TurnQueue;
pub use twist::Twist;
pub use versus::{EDGE, Elimination, Match, ROUNDS_TO_WIN, RoundResult, WARNING};

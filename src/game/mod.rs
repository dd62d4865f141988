//! The rules engine. A game is a pure function of its rules, its seed and its turns.

mod apple;
mod board;
mod demo;
mod dice;
mod direction;
mod engine;
mod event;
mod fairness;
mod foresight;
mod grid;
mod hooks;
mod kind;
mod laws;
pub(crate) mod level;
pub(crate) mod look;
mod maze;
mod mode;
mod outcome;
mod rules;
mod scenario;
mod seats;
mod serving;
mod skill;
mod snake;
mod spawn;
mod speed;
mod state;
mod twist;
mod twists;
mod versus;
pub(crate) mod words;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use apple::Apple;
pub(crate) use board::Fall;
pub use board::{Board, Tile};
pub(crate) use demo::Demo;
pub(crate) use dice::Dice;
pub use direction::Direction;
pub use engine::Game;
pub use event::Step;
pub(crate) use event::{Event, Fanfare};
pub use grid::{Cell, Size};
pub(crate) use hooks::Gauge;
pub(crate) use kind::{BLOCK, BODY, Entry, Exit, HEAD, Interest, Kind, Label, Piece};
pub(crate) use laws::{Impact, Laws};
pub use maze::Maze;
pub use mode::Mode;
pub use outcome::Outcome;
pub use rules::{Rules, RulesError, Setup};
pub(crate) use scenario::Scenario;
pub(crate) use seats::Seats;
pub use skill::Skill;
pub(crate) use snake::{Segment, Snake};
pub use speed::Speed;
pub use twist::{Twist, Twists};
pub(crate) use versus::ROUNDS_TO_WIN;
pub use versus::{Match, RoundResult};

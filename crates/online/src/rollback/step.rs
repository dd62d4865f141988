//! What the host announces.

use engine::{Direction, Seats};
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;

/// The way that each snake goes on one step. No value is illegal, since the engine takes a turn
/// into the neck for straight on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    /// Each seat has two bits.
    directions: u8,
    /// A seat's bit is set if a rival chose its direction.
    by_rival: u8,
}

impl Moves {
    pub fn set(&mut self, seat: usize, direction: Direction, is_by_rival: bool) {
        self.directions = self.directions & !(0b11 << (2 * seat)) | (direction as u8) << (2 * seat);
        self.by_rival = self.by_rival & !(1 << seat) | u8::from(is_by_rival) << seat;
    }

    pub fn direction(self, seat: usize) -> Direction {
        Direction::ALL[usize::from(self.directions >> (2 * seat) & 0b11)]
    }

    /// The direction of `seat`, if a rival chose it.
    pub fn of_rival(self, seat: usize) -> Option<Direction> {
        (self.by_rival >> seat & 1 == 1).then(|| self.direction(seat))
    }

    pub fn directions(self) -> [Direction; Seats::MAX] {
        std::array::from_fn(|seat| self.direction(seat))
    }
}

/// A confirmed step. Steps need no numbers, since a channel keeps them in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub moves: Moves,
    /// The hash of the position that the moves lead to.
    pub hash: u32,
    pub next: Next,
}

/// What is known of the step after the confirmed ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Next {
    /// When it is taken, on the host's clock.
    pub due: u32,
    pub counts_down: bool,
    /// The rivals have chosen already, so nobody has to guess their moves.
    pub rivals: Moves,
}

/// A match so far. A position never travels: each device plays these moves to get it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub lineup: Lineup,
    pub moves: Vec<Moves>,
    pub next: Next,
}

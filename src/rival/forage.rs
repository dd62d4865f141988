//! What a hungry snake makes for: an apple, or what leads to one.

use super::flood::Flood;
use crate::autopilot::{Leg, Time};
use crate::game::{Board, Cell, Direction, Game, Interest, Tile};

pub(super) struct Forage<'a> {
    board: &'a Board,
    /// The cells that are worth pushing into, and which way.
    pushes: Vec<(Cell, Direction)>,
}

impl<'a> Forage<'a> {
    pub fn on(board: &'a Board) -> Self {
        Self { board, pushes: Game::imagine(board).useful_pushes() }
    }

    /// The steps to the nearest that `flood` gives the first snake.
    pub fn steps_in(&self, flood: &Flood) -> Option<Time> {
        flood.legs().find_map(|(leg @ Leg { way, cell }, time)| {
            if self.is_reached_by(leg) {
                return Some(time);
            }
            // A flood stops at what has to be pushed.
            let is_next = |&(target, push): &(Cell, Direction)| {
                push != way.opposite() && self.board.neighbour(cell, push) == Some(target)
            };
            self.pushes.iter().any(is_next).then_some(time + 1)
        })
    }

    fn is_reached_by(&self, Leg { way, cell }: Leg) -> bool {
        let item = self.board.items().get(cell);
        self.board.tile(cell) == Tile::Apple
            || item.is_some_and(|item| item.kind.interest == Interest::Sought)
            || self.pushes.contains(&(cell, way))
    }
}

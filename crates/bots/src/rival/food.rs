//! Finds the nearest food: an apple, or a key or a push that leads to one.

use engine::{Board, Cell, Direction, Game, Interest, Tile};

use super::flood::Flood;
use crate::search::{Move, Time};

pub(super) struct FoodFinder<'a> {
    board: &'a Board,
    /// The cells that are worth pushing into, each with the direction of the push.
    pushes: Vec<(Cell, Direction)>,
}

impl<'a> FoodFinder<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, pushes: Game::simulate(board).useful_pushes() }
    }

    /// The steps to the nearest food among the cells that `flood` gives the first snake.
    pub fn steps_to_nearest(&self, flood: &Flood) -> Option<Time> {
        flood.moves().find_map(|(step @ Move { direction, cell }, time)| {
            if self.is_reached_by(step) {
                return Some(time);
            }
            // A flood stops at what has to be pushed.
            let is_next = |&(target, push): &(Cell, Direction)| {
                push != direction.opposite() && self.board.neighbour(cell, push) == Some(target)
            };
            self.pushes.iter().any(is_next).then_some(time + 1)
        })
    }

    fn is_reached_by(&self, Move { direction, cell }: Move) -> bool {
        let item = self.board.items().get(cell);
        self.board.tile(cell) == Tile::Apple
            || item.is_some_and(|item| item.kind.interest == Interest::Required)
            || self.pushes.contains(&(cell, direction))
    }
}

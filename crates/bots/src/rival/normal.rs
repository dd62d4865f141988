//! The normal rival. It keeps out of traps and away from stronger heads, and goes for the apples
//! that it can reach first. It attacks nobody.

use std::cmp::Reverse;

use engine::Board;

use super::flood::Flood;
use super::food::FoodFinder;
use super::move_table::{MoveTable, is_harmful};
use super::moves::{best, is_contested};
use crate::search::{Move, Time};

pub(super) fn choose(board: &Board, candidates: &[Move]) -> Option<Move> {
    let (table, food) = (MoveTable::new(board), FoodFinder::new(board));
    best(candidates, |candidate| {
        let (alone, race) =
            (Flood::alone(&table, board, candidate), Flood::race(&table, board, candidate));
        let steps_to_food = |flood| Reverse(food.steps_to_nearest(flood).unwrap_or(Time::MAX));
        // Tuples compare in order, so what matters most comes first.
        (
            Reverse(alone.territory(0).shortfall),
            !is_contested(board, candidate.cell),
            !is_harmful(board, candidate.cell),
            steps_to_food(&race),
            steps_to_food(&alone),
        )
    })
}

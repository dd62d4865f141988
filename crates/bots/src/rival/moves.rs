//! The moves that a rival chooses between.

use engine::{Board, Cell, Direction, Snake};

use crate::search::Move;

/// The moves that the first snake may survive. Straight on comes first, so that it wins ties.
pub(super) fn survivable(board: &Board) -> Vec<Move> {
    let move_towards = |direction| {
        // The board assumes that other heads go straight on, but they may turn.
        let is_clear =
            |cell: &Cell| !board.cell_state(*cell).has_snake() && board.threat(*cell).is_none();
        let if_others_turn =
            || board.destination_from(board.head(), direction).ok().filter(is_clear);
        Some(Move { direction, cell: board.destination(direction).or_else(if_others_turn)? })
    };
    directions_of(&board.snakes()[0]).filter_map(move_towards).collect()
}

/// The directions in which `snake` can be steered, straight on first.
pub(super) fn directions_of(snake: &Snake) -> impl Iterator<Item = Direction> {
    let ahead = snake.heading;
    let directions = ahead.straight_first().into_iter();
    directions.filter(move |&direction| {
        direction == ahead || !(snake.is_forced || snake.is_into_neck(direction))
    })
}

/// Whether a head that the first snake would not beat can come to `cell` on the next step.
pub(super) fn is_contested(board: &Board, cell: Cell) -> bool {
    let strength = board.snakes()[0].strength();
    let can_come = |other: &Snake| {
        directions_of(other)
            .any(|direction| board.destination_from(other.head().cell, direction) == Ok(cell))
    };
    board.snakes()[1..].iter().any(|other| other.strength() >= strength && can_come(other))
}

/// The first of the moves that `rank` ranks highest.
pub(super) fn best<T: Ord>(candidates: &[Move], rank: impl Fn(Move) -> T) -> Option<Move> {
    candidates.iter().copied().rev().max_by_key(|&candidate| rank(candidate))
}

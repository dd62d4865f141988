//! The steps that a rival chooses between.

use crate::autopilot::Leg;
use crate::game::{Board, Cell, Direction, Snake};

/// The steps that the first snake may live through. Ties go to the first, which is straight on.
pub(super) fn open(board: &Board) -> Vec<Leg> {
    let leg = |way| {
        // The board takes other heads to go straight on, which they may not.
        let is_clear =
            |cell: &Cell| !board.square(*cell).has_snake() && board.threat(*cell).is_none();
        let unless_met = || board.passage(board.head(), way).ok().filter(is_clear);
        Some(Leg { way, cell: board.destination(way).or_else(unless_met)? })
    };
    ways_of(&board.snakes()[0]).filter_map(leg).collect()
}

/// The ways that `snake` can be steered, straight on first.
pub(super) fn ways_of(snake: &Snake) -> impl Iterator<Item = Direction> {
    let ahead = snake.heading;
    let ways = ahead.straight_first().into_iter();
    ways.filter(move |&way| way == ahead || !(snake.is_held || snake.is_into_neck(way)))
}

/// Whether a head that the first snake would not beat can come to `cell` on the next step.
pub(super) fn is_contested(board: &Board, cell: Cell) -> bool {
    let strength = board.snakes()[0].strength();
    let can_come =
        |other: &Snake| ways_of(other).any(|way| board.passage(other.head().cell, way) == Ok(cell));
    board.snakes()[1..].iter().any(|other| other.strength() >= strength && can_come(other))
}

/// The first of the steps that `merit` ranks highest.
pub(super) fn best<T: Ord>(legs: &[Leg], merit: impl Fn(Leg) -> T) -> Option<Leg> {
    legs.iter().copied().rev().max_by_key(|&leg| merit(leg))
}

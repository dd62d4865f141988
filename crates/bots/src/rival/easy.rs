//! The easy rival. It goes for the nearest apple or wanders, turns late, sometimes overlooks
//! a head, and sees only the smallest traps.

use std::cmp::Reverse;

use engine::{Board, RandomStream};

use super::flood::Flood;
use super::food::FoodFinder;
use super::move_table::MoveTable;
use super::moves::{best, is_contested};
use crate::search::{Move, Time};

/// The rival keeps to one plan, eating or wandering, for this many steps.
const PLAN_STEPS: u32 = 10;
/// One plan in this many is to wander.
const WANDERING_ODDS: usize = 3;
/// One turn in this many comes a step late.
const LATE_ODDS: usize = 4;
/// One turn in this many is missed even though that is fatal.
const FATAL_ODDS: usize = 30;
/// On one step in this many, the rival does not look out for heads.
const CARELESS_ODDS: usize = 3;
/// The rival notices only dead ends with fewer cells than this.
const NOTICED_DEAD_END: i32 = 4;

/// The rival's move, or `None` to go straight on into whatever is there.
pub(super) fn choose(board: &Board, candidates: &[Move], seed: u64) -> Option<Move> {
    let seed = seed.wrapping_add(board.snakes()[0].seat as u64);
    // Mixing in the head's cell keeps each round from repeating the mistakes of the last.
    let draw_number = board.steps() + (board.size().index_of(board.head()) << 16) as u32;
    let mut mistakes = RandomStream::new(seed, "rival's slip", draw_number);
    let ahead = candidates.iter().copied().find(|candidate| candidate.direction == board.heading());
    if mistakes.below(if ahead.is_some() { LATE_ODDS } else { FATAL_ODDS }) == 0 {
        return ahead;
    }
    let is_careless = mistakes.below(CARELESS_ODDS) == 0;

    let mut plan = RandomStream::new(seed, "rival's mood", board.steps() / PLAN_STEPS);
    let size = board.size();
    let wander_target =
        (plan.below(WANDERING_ODDS) == 0).then(|| size.cell_at(plan.below(size.area())));
    let (table, food) = (MoveTable::new(board), FoodFinder::new(board));
    best(candidates, |candidate| {
        let flood = Flood::alone(&table, board, candidate);
        let distance = match wander_target {
            Some(wander_target) => board.distance(candidate.cell, wander_target) as Time,
            None => food.steps_to_nearest(&flood).unwrap_or(Time::MAX),
        };
        let seems_safe = is_careless || !is_contested(board, candidate.cell);
        (flood.territory(0).cells.min(NOTICED_DEAD_END), seems_safe, Reverse(distance))
    })
}

//! A hunter. It takes the step that leaves it the most of the board against the nearest snake's
//! best replies, and eats to stay the longer.

use super::chart::{Chart, is_shunned};
use super::flood::Flood;
use super::food::Food;
use super::search::{Search, WIN, Worth};
use super::strides::{Stride, is_contested};
use crate::game::{Board, Game};

const DEEPEST: i32 = 6;

const STEP_TO_FOOD: Worth = -8;
/// Food that another snake would get to first counts as this many steps away.
const STEPS_TO_NO_FOOD: Worth = 20;
const SHUNNED: Worth = -30;
/// The search minds only the nearest head, and this minds them all.
const CONTESTED: Worth = -WIN / 4;

pub(super) fn choose(board: &Board, strides: &[Stride]) -> Option<Stride> {
    let (chart, food) = (Chart::of(board), Food::on(board));
    let appeal = |stride: Stride| {
        let steps_to_food = food.steps_in(&Flood::race(&chart, board, stride));
        STEP_TO_FOOD * steps_to_food.map_or(STEPS_TO_NO_FOOD, Worth::from)
            + SHUNNED * Worth::from(is_shunned(board, stride.cell))
            + CONTESTED * Worth::from(is_contested(board, stride.cell))
    };
    let mut options = Vec::from_iter(strides.iter().map(|&stride| (stride, appeal(stride))));

    let (game, mut search) = (Game::imagine(board), Search::new(&chart, board));
    for depth in 1..=DEEPEST {
        let Some(best) = search.best_of(&game, &options, depth) else { break };
        // The best so far is tried first, which lets the rest be cut short.
        options[..=best].rotate_right(1);
    }
    options.first().map(|(stride, _)| *stride)
}

//! The hard rival. It makes the move that leaves it the most of the board against the nearest
//! snake's best replies, and eats to stay longer than that snake.

use engine::{Board, Game};

use super::flood::Flood;
use super::food::FoodFinder;
use super::minimax::{Minimax, Value, WIN};
use super::move_table::{MoveTable, is_harmful};
use super::moves::is_contested;
use super::normal;
use crate::search::Move;

const MAX_DEPTH: i32 = 6;

const PER_STEP_TO_FOOD: Value = -8;
/// Food that another snake would get to first counts as this many steps away.
const STEPS_TO_NO_FOOD: Value = 20;
const HARMFUL_CELL: Value = -30;
/// The search considers only the nearest head, so this penalty keeps the rival from all the others.
const CONTESTED_CELL: Value = -WIN / 4;

pub(super) fn choose(board: &Board, candidates: &[Move]) -> Option<Move> {
    let (table, food) = (MoveTable::new(board), FoodFinder::new(board));
    let bonus = |candidate: Move| {
        let steps_to_food = food.steps_to_nearest(&Flood::race(&table, board, candidate));
        PER_STEP_TO_FOOD * steps_to_food.map_or(STEPS_TO_NO_FOOD, Value::from)
            + HARMFUL_CELL * Value::from(is_harmful(board, candidate.cell))
            + CONTESTED_CELL * Value::from(is_contested(board, candidate.cell))
    };
    let mut options =
        Vec::from_iter(candidates.iter().map(|&candidate| (candidate, bonus(candidate))));

    let (game, mut minimax) = (Game::simulate(board), Minimax::new(&table, board));
    for depth in 1..=MAX_DEPTH {
        let Some(best) = minimax.best_of(&game, &options, depth) else {
            if depth == 1 && minimax.is_crowded() {
                return normal::choose(board, candidates);
            }
            break;
        };
        // Trying the best move so far first lets the next search prune more.
        options[..=best].rotate_right(1);
    }
    options.first().map(|(candidate, _)| *candidate)
}

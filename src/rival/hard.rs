//! A hunter. It takes the step that leaves it the most of the board against the nearest snake's
//! best replies, and eats to stay the longer.

use super::chart::{Chart, is_shunned};
use super::flood::Flood;
use super::forage::Forage;
use super::legs::is_contested;
use super::minimax::{Minimax, WIN, Worth};
use crate::autopilot::Leg;
use crate::game::{Board, Game};

const DEEPEST: i32 = 6;

const STEP_TO_FOOD: Worth = -8;
/// Food that another snake would get to first counts as this many steps away.
const STEPS_TO_NO_FOOD: Worth = 20;
const SHUNNED: Worth = -30;
/// The search minds only the nearest head, and this minds them all.
const CONTESTED: Worth = -WIN / 4;

pub(super) fn choose(board: &Board, legs: &[Leg]) -> Option<Leg> {
    let (chart, forage) = (Chart::of(board), Forage::on(board));
    let appeal = |leg: Leg| {
        let steps_to_food = forage.steps_in(&Flood::race(&chart, board, leg));
        STEP_TO_FOOD * steps_to_food.map_or(STEPS_TO_NO_FOOD, Worth::from)
            + SHUNNED * Worth::from(is_shunned(board, leg.cell))
            + CONTESTED * Worth::from(is_contested(board, leg.cell))
    };
    let mut options = Vec::from_iter(legs.iter().map(|&leg| (leg, appeal(leg))));

    let (game, mut minimax) = (Game::imagine(board), Minimax::new(&chart, board));
    for depth in 1..=DEEPEST {
        let Some(best) = minimax.best_of(&game, &options, depth) else { break };
        // The best so far is tried first, which lets the rest be cut short.
        options[..=best].rotate_right(1);
    }
    options.first().map(|(leg, _)| *leg)
}

//! A careful player. It keeps out of traps and away from stronger heads, and goes for the apples
//! that it can be first to. It attacks nobody.

use std::cmp::Reverse;

use super::chart::{Chart, is_shunned};
use super::flood::Flood;
use super::food::Food;
use super::strides::{Stride, best, is_contested};
use crate::autopilot::Time;
use crate::game::Board;

pub(super) fn choose(board: &Board, strides: &[Stride]) -> Option<Stride> {
    let (chart, food) = (Chart::of(board), Food::on(board));
    best(strides, |stride| {
        let (alone, race) =
            (Flood::alone(&chart, board, stride), Flood::race(&chart, board, stride));
        let steps_to_food = |flood| Reverse(food.steps_in(flood).unwrap_or(Time::MAX));
        // From what matters most to what matters least.
        (
            Reverse(alone.territory(0).shortfall),
            !is_contested(board, stride.cell),
            !is_shunned(board, stride.cell),
            steps_to_food(&race),
            steps_to_food(&alone),
        )
    })
}

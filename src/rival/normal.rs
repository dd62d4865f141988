//! A careful player. It keeps out of traps and away from stronger heads, and goes for the apples
//! that it can be first to. It attacks nobody.

use std::cmp::Reverse;

use super::chart::{Chart, is_shunned};
use super::flood::Flood;
use super::forage::Forage;
use super::legs::{best, is_contested};
use crate::autopilot::{Leg, Time};
use crate::game::Board;

pub(super) fn choose(board: &Board, legs: &[Leg]) -> Option<Leg> {
    let (chart, forage) = (Chart::of(board), Forage::on(board));
    best(legs, |leg| {
        let (alone, race) = (Flood::alone(&chart, board, leg), Flood::race(&chart, board, leg));
        let steps_to_food = |flood| Reverse(forage.steps_in(flood).unwrap_or(Time::MAX));
        // From what matters most to what matters least.
        (
            Reverse(alone.territory(0).shortfall),
            !is_contested(board, leg.cell),
            !is_shunned(board, leg.cell),
            steps_to_food(&race),
            steps_to_food(&alone),
        )
    })
}

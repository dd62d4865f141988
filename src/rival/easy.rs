//! A beginner. It goes for the nearest apple or drifts about, turns late, sometimes overlooks
//! a head, and sees only the smallest traps.

use std::cmp::Reverse;

use super::chart::Chart;
use super::flood::Flood;
use super::forage::Forage;
use super::legs::{best, is_contested};
use crate::autopilot::{Leg, Time};
use crate::game::{Board, Dice};

/// A mood lasts this many steps, and one in so many is for wandering.
const MOOD_STEPS: u32 = 10;
const WANDERING_ODDS: usize = 3;
/// One turn in so many comes a step late. One that saves its life is missed far more seldom.
const LATE_ODDS: usize = 4;
const FATAL_ODDS: usize = 30;
/// On one step in so many, it does not look out for heads.
const CARELESS_ODDS: usize = 3;
/// It notices a dead end only if it has fewer cells than this.
const GLANCE: i32 = 4;

/// `None` is straight on, into whatever is there.
pub(super) fn choose(board: &Board, legs: &[Leg], seed: u64) -> Option<Leg> {
    let seed = seed.wrapping_add(board.snakes()[0].seat as u64);
    // The place keeps one round's slips from being those of the next.
    let moment = board.steps() + (board.size().index_of(board.head()) << 16) as u32;
    let mut slip = Dice::new(seed, "rival's slip", moment);
    let ahead = legs.iter().copied().find(|leg| leg.way == board.heading());
    if slip.below(if ahead.is_some() { LATE_ODDS } else { FATAL_ODDS }) == 0 {
        return ahead;
    }
    let is_careless = slip.below(CARELESS_ODDS) == 0;

    let mut mood = Dice::new(seed, "rival's mood", board.steps() / MOOD_STEPS);
    let size = board.size();
    let haunt = (mood.below(WANDERING_ODDS) == 0).then(|| size.cell_at(mood.below(size.area())));
    let (chart, forage) = (Chart::of(board), Forage::on(board));
    best(legs, |leg| {
        let flood = Flood::alone(&chart, board, leg);
        let distance = match haunt {
            Some(haunt) => board.distance(leg.cell, haunt) as Time,
            None => forage.steps_in(&flood).unwrap_or(Time::MAX),
        };
        let seems_safe = is_careless || !is_contested(board, leg.cell);
        (flood.territory(0).cells.min(GLANCE), seems_safe, Reverse(distance))
    })
}

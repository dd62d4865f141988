//! Play with no guarantee: for mazes, for some twists, and for a snake that is off the streets.

use super::map::Leg;
use super::prospect::Prospect;
use super::scout::Scout;
use super::streets::Streets;
use crate::game::{Board, Direction};

/// How many times the board's area the snake travels without eating before it will die to eat.
const PATIENT_LAPS: usize = 8;
const RESTING_STEPS: usize = 3;

/// The best route in sight, which is empty when every move is fatal.
///
/// It keeps to `streets` where that is safe, so that the whole snake ends up on them. `hunger` is
/// the steps since the last apple: a snake that has circled for long varies its way, and in the
/// end takes risks.
pub(super) fn route(board: &Board, streets: Option<&Streets>, hunger: usize) -> Vec<Leg> {
    let scout = Scout::new(board);
    let (size, area) = (board.size(), board.size().area());
    let laps = hunger / area;
    // A chase after a flying apple can repeat itself exactly, so it is broken off once a lap.
    let is_resting = laps > 0 && hunger % area < RESTING_STEPS;
    let is_bold = laps > 0;
    let head = size.index_of(board.head());

    let (mut best, mut best_rank) = (Vec::new(), None);
    let mut consider = |rank: Rank, merit: u16, route: Vec<Leg>| {
        if Some((rank, merit)) > best_rank {
            (best, best_rank) = (route, Some((rank, merit)));
        }
    };
    // Ties go to the first, and a snake that goes straight on looks calmer.
    for way in board.heading().straight_first() {
        let Some(first) = scout.step(way) else { continue };
        let on_streets = streets.filter(|streets| streets.lead(head, size.index_of(first.cell)));
        let is_rash = scout.is_rash(first) && !is_bold;
        for (rank, streets) in [(Rank::Meal, None), (Rank::MealByStreet, on_streets)] {
            if !is_resting
                && !is_rash
                && (rank == Rank::Meal || streets.is_some())
                && let Some(route) = scout.route(first, streets, is_bold)
            {
                let shortness = u16::MAX - route.len() as u16;
                let rank = match scout.prospect_after(&route) {
                    Prospect::Clear(_) => rank,
                    Prospect::Tight(_) if laps >= PATIENT_LAPS / 2 => Rank::RiskyMeal,
                    _ if laps >= PATIENT_LAPS => Rank::LastMeal,
                    _ => continue,
                };
                consider(rank, shortness, route);
            }
        }
        let (rank, merit) = match scout.prospect_after(&[first]) {
            Prospect::Clear(_) if is_rash => (Rank::Squeeze, u16::MAX),
            _ if laps >= 2 * PATIENT_LAPS => (Rank::Wait, jitter(hunger, way)),
            Prospect::Clear(_) if is_bold => (Rank::Wait, jitter(hunger, way)),
            // The long way to the trail uses up slack, and so reshapes the snake.
            Prospect::Clear(steps) => (Rank::Wait, steps),
            Prospect::Tight(room) => (Rank::Squeeze, room),
            Prospect::Trapped(room) => (Rank::Doom, room),
        };
        consider(rank, merit, vec![first]);
    }
    best
}

/// Kinds of move, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Doom,
    Squeeze,
    Wait,
    LastMeal,
    RiskyMeal,
    Meal,
    MealByStreet,
}

/// A number with no pattern that a circling snake could fall in with.
fn jitter(hunger: usize, way: Direction) -> u16 {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    let mixed = (hunger as u32).wrapping_mul(4).wrapping_add(way as u32).wrapping_mul(GOLDEN_RATIO);
    ((mixed ^ mixed >> 15).wrapping_mul(GOLDEN_RATIO) >> 16) as u16
}

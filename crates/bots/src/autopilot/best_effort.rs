//! Chooses moves with no guarantee: for mazes, some twists and a snake that is off the streets.

use engine::{Board, Direction};

use super::pathfinder::Pathfinder;
use super::safety::Safety;
use super::streets::Streets;
use crate::search::Move;

/// After this many laps without eating, the snake takes an apple even if that traps it. A lap is as
/// many steps as the board has cells.
const MAX_LAPS_WITHOUT_APPLE: usize = 8;
/// For this many steps of each lap without eating, the snake does not head for a goal.
const BREAK_STEPS: usize = 3;

/// The best route that it can find, which is empty when every move is fatal.
///
/// It keeps to `streets` where that is safe, so that the whole snake ends up on them. A snake
/// that has not eaten for long varies its moves, and in the end takes risks.
pub(super) fn route(
    board: &Board,
    streets: Option<&Streets>,
    steps_since_apple: usize,
) -> Vec<Move> {
    let pathfinder = Pathfinder::new(board);
    let (size, area) = (board.size(), board.size().area());
    let laps = steps_since_apple / area;
    // A chase after a flying apple can repeat itself exactly, so it is broken off once a lap.
    let is_on_break = laps > 0 && steps_since_apple % area < BREAK_STEPS;
    let takes_risks = laps > 0;
    let head = size.index_of(board.head());

    let (mut best, mut best_rank) = (Vec::new(), None);
    let mut consider = |rank: Rank, tie_break: u16, route: Vec<Move>| {
        if Some((rank, tie_break)) > best_rank {
            (best, best_rank) = (route, Some((rank, tie_break)));
        }
    };
    // Ties go to the first direction, and a snake that goes straight on looks calmer.
    for direction in board.heading().straight_first() {
        let Some(first) = pathfinder.legal_move(direction) else { continue };
        let on_streets = streets.filter(|streets| streets.connect(head, size.index_of(first.cell)));
        let is_harmful = pathfinder.is_harmful(first) && !takes_risks;
        for (rank, streets) in [(Rank::SafeGoal, None), (Rank::SafeGoalOnStreets, on_streets)] {
            if !is_on_break
                && !is_harmful
                && (rank == Rank::SafeGoal || streets.is_some())
                && let Some(route) = pathfinder.route(first, streets, takes_risks)
            {
                let shortness = u16::MAX - route.len() as u16;
                let rank = match pathfinder.safety_after(&route) {
                    Safety::Safe(_) => rank,
                    Safety::Tight(_) if laps >= MAX_LAPS_WITHOUT_APPLE / 2 => Rank::RiskyGoal,
                    _ if laps >= MAX_LAPS_WITHOUT_APPLE => Rank::FatalGoal,
                    _ => continue,
                };
                consider(rank, shortness, route);
            }
        }
        let (rank, tie_break) = match pathfinder.safety_after(&[first]) {
            Safety::Safe(_) if is_harmful => (Rank::Tight, u16::MAX),
            _ if laps >= 2 * MAX_LAPS_WITHOUT_APPLE => {
                (Rank::Wait, jitter(steps_since_apple, direction))
            }
            Safety::Safe(_) if takes_risks => (Rank::Wait, jitter(steps_since_apple, direction)),
            // A long path to its own trail changes the snake's shape, which may open a route.
            Safety::Safe(steps) => (Rank::Wait, steps),
            Safety::Tight(room) => (Rank::Tight, room),
            Safety::Trapped(room) => (Rank::Trapped, room),
        };
        consider(rank, tie_break, vec![first]);
    }
    best
}

/// Kinds of move, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Trapped,
    Tight,
    Wait,
    FatalGoal,
    RiskyGoal,
    SafeGoal,
    SafeGoalOnStreets,
}

/// A pseudo-random number, which keeps a circling snake from repeating itself.
fn jitter(steps_since_apple: usize, direction: Direction) -> u16 {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    let mixed = (steps_since_apple as u32)
        .wrapping_mul(4)
        .wrapping_add(direction as u32)
        .wrapping_mul(GOLDEN_RATIO);
    ((mixed ^ mixed >> 15).wrapping_mul(GOLDEN_RATIO) >> 16) as u16
}

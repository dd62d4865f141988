//! Suggests a move to a player, and warns of a bad one.

use engine::{Board, Direction};

use super::best_effort;
use super::pathfinder::Pathfinder;
use super::safety::Safety;

/// Advice for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The first step of a short, safe route to an apple or an open exit, or else the safest step.
    pub direction: Direction,
    /// Whether the move that the player intends would crash or trap the snake.
    pub warning: bool,
}

/// Advises a player who is about to go `intended`, from no more than that player can see. As in
/// the game, a turn that cannot be taken means straight on.
pub fn hint(board: &Board, intended: Direction) -> Hint {
    let board = &*board.as_seen();
    let route = best_effort::route(board, None, 0);
    let direction = route.first().map_or(board.heading(), |step| step.direction);
    let intended = board.direction_for(intended);
    let pathfinder = Pathfinder::new(board);
    let is_trap = |step| matches!(pathfinder.safety_after(&[step]), Safety::Trapped(_));
    // A longer route ends on a safe apple, even in a dead end that only a twist leads out of.
    let is_known_safe = intended == direction && route.len() > 1;
    Hint {
        direction,
        warning: !is_known_safe && pathfinder.legal_move(intended).is_none_or(is_trap),
    }
}

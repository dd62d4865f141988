use super::scout::{Prospect, Scout};
use super::{improvise, map};
use crate::game::{Board, Direction};

/// Advice for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The first step of a short, safe way to an apple, or else the safest step.
    pub direction: Direction,
    /// Going the way that the player intends would crash or trap the snake.
    pub warning: bool,
}

/// Advises a player who is about to go `intended`. As in the game, a turn into the neck means
/// straight on.
pub(crate) fn hint(board: &Board, intended: Direction) -> Hint {
    let route = improvise::route(board, None, 0);
    let direction = map::way_along(board, &route);
    let intended = if board.is_into_neck(intended) { board.heading() } else { intended };
    let scout = Scout::new(board);
    let traps = |spot| matches!(scout.prospect_after(&[spot]), Prospect::Trapped(_));
    // A longer route is one to a safe apple, even in a pocket that only a twist leads out of.
    let is_cleared = intended == direction && route.len() > 1;
    Hint { direction, warning: !is_cleared && scout.step(intended).is_none_or(traps) }
}

use super::improvise;
use super::prospect::Prospect;
use super::scout::Scout;
use crate::game::{Board, Direction};

/// Advice for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The first step of a short, safe way to an apple or an open exit, or else the safest step.
    pub direction: Direction,
    /// Going the way that the player intends would crash or trap the snake.
    pub warning: bool,
}

/// Advises a player who is about to go `intended`, from no more than that player can see. As in
/// the game, a turn that cannot be taken means straight on.
pub(crate) fn hint(board: &Board, intended: Direction) -> Hint {
    let board = &*board.as_seen();
    let route = improvise::route(board, None, 0);
    let direction = route.first().map_or(board.heading(), |leg| leg.way);
    let intended = board.way_for(intended);
    let scout = Scout::new(board);
    let traps = |leg| matches!(scout.prospect_after(&[leg]), Prospect::Trapped(_));
    // A longer route is one to a safe apple, even in a pocket that only a twist leads out of.
    let is_cleared = intended == direction && route.len() > 1;
    Hint { direction, warning: !is_cleared && scout.step(intended).is_none_or(traps) }
}

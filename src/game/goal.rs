use super::hooks::Hooks;
use super::world::World;
use super::{Apple, Board, Gauge};

/// Keeps count toward a level's goal. It acts like a twist that every level has.
pub(super) struct GoalKeeper;

impl Hooks for GoalKeeper {
    fn after_eating(&self, world: &mut World, _: usize, _: &Apple) {
        if let Some(goal) = world.board.laws().goal {
            goal.after_eating(world);
        }
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        board.laws().goal?.gauge(board)
    }
}

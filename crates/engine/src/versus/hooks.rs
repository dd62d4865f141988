use super::{closing, spawns};
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::spawn::Spawn;
use crate::{Board, Gauge, Mechanics, Size};

/// What several seats change in a game. It acts like a twist that every such game has.
pub(crate) struct VersusHooks;

impl Hooks for VersusHooks {
    fn adjust_mechanics(&self, mechanics: &mut Mechanics) {
        // The score is the rounds won, and each seat must face the same maze.
        mechanics.has_points = false;
        mechanics.has_symmetric_maze = true;
    }

    fn adjust_spawns(&self, size: Size, are_drawn: bool, seats: usize, spawns: &mut Vec<Spawn>) {
        if !are_drawn {
            *spawns = spawns::for_match(size, seats);
        }
    }

    fn after_step(&self, context: &mut HookContext) {
        closing::advance(context);
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        closing::gauge(board)
    }
}

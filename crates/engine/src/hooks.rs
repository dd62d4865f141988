use std::panic::RefUnwindSafe;

use crate::context::HookContext;
use crate::spawn::Spawn;
use crate::{Apple, Board, Cell, Direction, Gauge, Mechanics, Size};

/// The points at which a twist can change the game, in the order in which they come. Each does
/// nothing unless overridden.
///
/// A twist has no state of its own. It keeps all on the board, as pieces, marks and counters, so
/// that whoever has a board can play on from it by the real rules.
pub(crate) trait Hooks: Sync + RefUnwindSafe {
    /// Changes the mechanics, before there is a board.
    fn adjust_mechanics(&self, _mechanics: &mut Mechanics) {}

    /// Changes where snakes start, and how many there are. It must not move those that a level
    /// draws.
    fn adjust_spawns(
        &self,
        _size: Size,
        _are_drawn: bool,
        _seats: usize,
        _spawns: &mut Vec<Spawn>,
    ) {
    }

    /// Runs once, before the first apple is placed.
    fn prepare(&self, _board: &mut Board) {}

    /// Runs when the heads have moved and the apples that they came to are gone.
    fn after_moving(&self, _context: &mut HookContext) {}

    /// Runs for each apple eaten, with the index of the snake that ate it.
    fn after_eating(&self, _context: &mut HookContext, _eater: usize, _apple: &Apple) {}

    /// Changes how many batches of apples should be on the board. None is ever taken away.
    fn batches_wanted(&self, _context: &HookContext, wanted: usize) -> usize {
        wanted
    }

    /// Changes an apple before a cell is chosen for it.
    fn shape_apple(&self, _context: &HookContext, _apple: &mut Apple) {}

    /// Runs for each apple that is put on the board.
    fn after_placing(&self, _context: &mut HookContext, _apple: &Apple) {}

    /// Runs when a whole batch of apples has been placed.
    fn after_batch(&self, _context: &mut HookContext) {}

    /// Moves apples. It has no random numbers, so that their course can be simulated.
    fn move_apples(&self, _board: &mut Board) {}

    /// Runs in every step that the snake survives.
    fn after_step(&self, _context: &mut HookContext) {}

    /// Runs when things may have been cut off, once the engine has moved those that were.
    fn after_reach_check(&self, _context: &mut HookContext) {}

    /// Runs last, and before the first step too, when everything is where the player will see it.
    fn before_next_step(&self, _context: &mut HookContext) {}

    /// Changes the time that a step takes.
    fn step_millis(&self, _board: &Board, millis: u32) -> u32 {
        millis
    }

    /// The number that the twist shows beside the score.
    fn gauge(&self, _board: &Board) -> Option<Gauge> {
        None
    }

    /// The cells that are worth pushing into, and which way.
    fn useful_pushes(&self, _board: &Board) -> Vec<(Cell, Direction)> {
        Vec::new()
    }
}

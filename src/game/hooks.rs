use std::panic::RefUnwindSafe;

use super::level::GoalKeeper;
use super::spawn::Spawn;
use super::state::State;
use super::versus::Closing;
use super::{Apple, Board, Cell, Direction, Laws, Rules, Setup, Size};

/// The points at which a twist can change the game, in the order in which they come. Each does
/// nothing unless overridden.
///
/// A twist has no state of its own. It keeps all on the board, as pieces, marks and counters, so
/// that whoever has a board can play on from it by the real rules.
pub(super) trait Hooks: Sync + RefUnwindSafe {
    /// Why this twist makes no sense in `setup`, if it does not.
    fn refusal(&self, _setup: &Setup) -> Option<&'static str> {
        None
    }

    /// Changes the laws, before there is a board.
    fn amend(&self, _laws: &mut Laws) {}

    /// Changes where snakes start, and how many. Those that a level draws stay where they are.
    fn arrange(&self, _size: Size, _are_drawn: bool, _spawns: &mut Vec<Spawn>) {}

    /// Runs once, before the first apple is served.
    fn prepare(&self, _board: &mut Board) {}

    /// Runs when the heads have moved and the apples that they came to are gone.
    fn after_moving(&self, _world: &mut State) {}

    /// Runs for each apple eaten, with the place in the board's list of the snake that ate it.
    fn after_eating(&self, _world: &mut State, _eater: usize, _apple: &Apple) {}

    /// Changes how many servings should be out. None is ever taken away.
    fn servings(&self, _world: &State, wanted: usize) -> usize {
        wanted
    }

    /// Changes an apple before a place is drawn for it.
    fn shape_apple(&self, _world: &State, _apple: &mut Apple) {}

    /// Runs for each apple that is put on the board.
    fn after_placing(&self, _world: &mut State, _apple: &Apple) {}

    /// Runs when a whole serving has been placed.
    fn after_serving(&self, _world: &mut State) {}

    /// Moves apples. It has no dice, so that their course can be foreseen.
    fn move_apples(&self, _board: &mut Board) {}

    /// Runs in every step that the snake survives.
    fn after_step(&self, _world: &mut State) {}

    /// Runs when things may have been cut off, once the engine has moved those that were.
    fn after_settling(&self, _world: &mut State) {}

    /// Runs last, and before the first step too, when all is where the player will see it.
    fn before_next_step(&self, _world: &mut State) {}

    /// Changes the time that a step takes.
    fn step_millis(&self, _board: &Board, millis: u32) -> u32 {
        millis
    }

    /// What it shows beside the score.
    fn gauge(&self, _board: &Board) -> Option<Gauge> {
        None
    }

    /// The cells that are worth pushing into, and which way.
    fn useful_pushes(&self, _board: &Board) -> Vec<(Cell, Direction)> {
        Vec::new()
    }
}

/// All that acts on a game, in order.
pub(super) fn in_force(rules: Rules, laws: &Laws) -> Vec<&'static dyn Hooks> {
    let mut hooks = rules.twists.hooks();
    if laws.goal.is_some() {
        hooks.push(&GoalKeeper);
    }
    if laws.seats > 1 {
        hooks.push(&Closing);
    }
    hooks
}

/// A number that a twist shows beside the score, with a bar `filled` out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gauge {
    pub label: &'static str,
    pub value: u32,
    pub filled: u32,
    pub total: u32,
}

impl Gauge {
    /// One that shows how much is `left`.
    pub(super) fn countdown(label: &'static str, left: u32, total: u32) -> Option<Self> {
        Some(Self { label, value: left, filled: left, total })
    }
}

//! The way ahead that is drawn on the board: the autopilot's plan, a hint or a way out.

use engine::{Cell, Direction};

use super::state::GameState;
use crate::run::Status;

impl GameState {
    /// The cells to draw, nearest first.
    pub fn route(&self) -> Vec<Cell> {
        let run = self.live_run().filter(|run| run.allows_help() && !run.status().has_ended());
        let Some(run) = run else { return Vec::new() };
        if !run.has_autopilot() && !self.way_out().is_empty() {
            return self.way_out().iter().map(|&(_, cell)| cell).collect();
        }
        let board = run.game().board();
        let first = if run.has_autopilot() {
            Some(run.heading())
        } else {
            run.hint().map(|hint| hint.direction)
        };
        let cell_toward = |way| board.destination(way).or(board.neighbour(board.head(), way));
        first.and_then(cell_toward).into_iter().chain(run.planned_route()).collect()
    }

    /// What is left of the way out, while the player keeps to it.
    pub fn way_out(&self) -> &[(Direction, Cell)] {
        self.way_out.as_ref().map_or(&[], |way| way.ahead_of(self.run.game()))
    }

    /// The first step of the way out, while the run waits for the player to take it.
    pub fn first_step_out(&self) -> Option<Direction> {
        let way = self.way_out.as_ref().filter(|way| way.start == self.run.game().steps())?;
        (self.status() == Status::Paused).then_some(way.steps[0].0)
    }
}

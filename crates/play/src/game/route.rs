//! The way ahead that is drawn on the board: the autopilot's plan, a hint or an escape route.

use engine::{Cell, Direction};

use super::state::GameState;
use crate::run::Status;

#[doc(hidden)]
impl GameState {
    /// The cells to draw, nearest first.
    pub fn route(&self) -> Vec<Cell> {
        let run = self.live_run().filter(|run| run.allows_help() && !run.status().has_ended());
        let Some(run) = run else { return Vec::new() };
        if !run.has_autopilot() && !self.escape_steps().is_empty() {
            return self.escape_steps().iter().map(|&(_, cell)| cell).collect();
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

    /// What is left of the escape route, while the player keeps to it.
    pub(crate) fn escape_steps(&self) -> &[(Direction, Cell)] {
        self.escape_route.as_ref().map_or(&[], |route| route.ahead_of(self.run.game()))
    }

    /// The first step of the escape route, while the run waits for the player to take it.
    pub fn first_escape_step(&self) -> Option<Direction> {
        let route =
            self.escape_route.as_ref().filter(|route| route.start == self.run.game().steps())?;
        (self.status() == Status::Paused).then_some(route.steps[0].0)
    }
}

//! The way ahead that is drawn on the board: the autopilot's plan, a hint or a way out.

use super::Stage;
use crate::game::{Cell, Direction};
use crate::play::Phase;

impl Stage {
    /// Its cells, nearest first.
    pub fn route(&self) -> Vec<Cell> {
        let Some(run) = self.live_run().filter(|run| !run.phase().has_ended() && !run.has_seats())
        else {
            return Vec::new();
        };
        if run.autopilot().is_none() && !self.way_out().is_empty() {
            return self.way_out().iter().map(|&(_, cell)| cell).collect();
        }
        let board = run.game().board();
        let first = run.autopilot().map(|_| run.heading()).or_else(|| Some(run.hint()?.direction));
        let cell_toward = |way| board.destination(way).or(board.neighbour(board.head(), way));
        let mut route = Vec::from_iter(first.and_then(cell_toward));
        route.extend(run.autopilot().into_iter().flat_map(|autopilot| autopilot.route()));
        route
    }

    /// What is left of the way out, while the player keeps to it.
    pub fn way_out(&self) -> &[(Direction, Cell)] {
        self.way_out.as_ref().map_or(&[], |way| way.ahead_of(self.run.game()))
    }

    /// The first step of the way out, while the run waits for the player to take it.
    pub fn first_step_out(&self) -> Option<Direction> {
        let way = self.way_out.as_ref().filter(|way| way.start == self.run.game().steps())?;
        (self.phase() == Phase::Paused).then_some(way.steps[0].0)
    }
}

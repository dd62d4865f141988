//! Collisions between the snakes of different seats: who survives, and what is left of the rest.

use crate::board::{Move, Plan};
use crate::{BODY, Board, Cell, Crash, HEAD, Snake};

/// How a snake was eliminated from a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elimination {
    pub crash: Crash,
    /// The seat whose head or body it hit, which may be its own. There is none when it hit
    /// something else, or the head of an equal.
    pub by: Option<usize>,
}

impl Board {
    /// Decides who loses where the heads of different seats meet. This comes before bodies are
    /// judged, since a snake that loses its apple does not grow, and so its tail moves on.
    pub(crate) fn resolve_head_ons(&self, plan: &mut Plan) {
        let proposed = *plan;
        for (index, planned) in plan.moves_mut().iter_mut().enumerate() {
            let strength = self.snakes()[index].strength();
            if self.heads_met(&proposed, index).any(|other| other.strength() >= strength) {
                (planned.obstacle, planned.eats) = (Some(&HEAD), false);
            }
        }
    }

    /// The snakes whose heads this one's meets, in a cell or by swapping places.
    fn heads_met<'a>(&'a self, plan: &'a Plan, index: usize) -> impl Iterator<Item = &'a Snake> {
        let (own, from) = (plan.moves()[index], self.snakes()[index].head().cell);
        let gets_there = |planned: &Move| planned.obstacle.is_none_or(|kind| kind == &HEAD);
        let meets = move |(snake, planned): &(&Snake, &Move)| {
            let swaps = planned.to == from && snake.head().cell == own.to;
            let is_other = snake.seat != self.snakes()[index].seat;
            is_other && gets_there(&own) && gets_there(planned) && (planned.to == own.to || swaps)
        };
        self.snakes().iter().zip(plan.moves()).filter(meets).map(|(snake, _)| snake)
    }

    /// Each seat whose move in `plan` is fatal, and how.
    pub(crate) fn eliminations(&self, plan: &Plan) -> Vec<(usize, Elimination)> {
        let elimination = |index: usize| {
            let (snake, planned) = (&self.snakes()[index], plan.moves()[index]);
            let crash = Crash { kind: planned.obstacle?, cell: planned.to };
            let by = if crash.kind == &HEAD {
                let strongest = self.heads_met(plan, index).max_by_key(|other| other.strength());
                strongest.filter(|other| other.strength() > snake.strength())
            } else {
                let lies_there =
                    |other: &&Snake| other.segments().any(|segment| segment.cell == planned.to);
                self.snakes().iter().find(lies_there).filter(|_| crash.kind == &BODY)
            };
            Some((snake.seat, Elimination { crash, by: by.map(|other| other.seat) }))
        };
        (0..self.snakes().len()).filter_map(elimination).collect()
    }

    /// Takes the snakes that crash off the board and out of `plan`, and returns the cells that
    /// they lay on. At least one must live.
    pub(crate) fn remove_eliminated(&mut self, plan: &mut Plan) -> Vec<Cell> {
        let mut body_cells = Vec::new();
        for index in (0..self.snakes().len()).rev() {
            if plan.moves()[index].obstacle.is_some() {
                body_cells.extend(self.snakes()[index].segments().map(|segment| segment.cell));
                self.remove_snake(index);
                plan.remove(index);
            }
        }
        body_cells
    }
}

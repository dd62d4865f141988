//! Snakes of several seats on one board: who lives where they meet, and what is left of the rest.

use super::plan::{Move, Plan};
use super::{Board, Crash};
use crate::game::kind::{BODY, HEAD};
use crate::game::{Cell, Direction, Snake};

/// How a snake went out of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fall {
    pub crash: Crash,
    /// The seat whose head or body it met, which may be its own. `None` after a meeting of equals.
    pub by: Option<usize>,
}

impl Board {
    /// How many seats the game began with. A snake that is out is no longer among the snakes.
    #[inline(always)]
    pub(crate) fn seats(&self) -> usize {
        self.laws.seats
    }

    pub(crate) fn snake_of(&self, seat: usize) -> Option<&Snake> {
        self.snakes.iter().find(|snake| snake.seat == seat)
    }

    /// Judges proposed moves. Heads are settled before bodies, since a snake that loses its
    /// apple to a longer one does not grow, and so its tail makes way.
    pub(super) fn settle_seats(&self, plan: &mut Plan) {
        let proposed = *plan;
        for (which, planned) in plan.moves_mut().iter_mut().enumerate() {
            let strength = self.snakes[which].strength();
            if self.heads_met(&proposed, which).any(|other| other.strength() >= strength) {
                (planned.obstacle, planned.eats) = (Some(&HEAD), false);
            }
        }
        let met = *plan;
        for (snake, planned) in self.snakes.iter().zip(plan.moves_mut()) {
            if planned.obstacle.is_none() && snake.immunity == 0 {
                let is_blocked = self.bodies_left(&met, snake, planned.to) > 0;
                planned.obstacle = if is_blocked { Some(&BODY) } else { self.threat(planned.to) };
            }
        }
    }

    /// The snakes whose heads this one's meets, in a cell or by swapping places.
    fn heads_met<'a>(&'a self, plan: &'a Plan, which: usize) -> impl Iterator<Item = &'a Snake> {
        let (own, from) = (plan.moves()[which], self.snakes[which].head().cell);
        let gets_there = |planned: &Move| planned.obstacle.is_none_or(|kind| kind == &HEAD);
        let meets = move |(snake, planned): &(&Snake, &Move)| {
            let swaps = planned.to == from && snake.head().cell == own.to;
            let is_other = snake.seat != self.snakes[which].seat;
            is_other && gets_there(&own) && gets_there(planned) && (planned.to == own.to || swaps)
        };
        self.snakes.iter().zip(plan.moves()).filter(meets).map(|(snake, _)| snake)
    }

    /// The solid segments that `mover` finds on `cell`, less a tail that leaves it and a head
    /// that it has beaten in a swap.
    fn bodies_left(&self, plan: &Plan, mover: &Snake, cell: Cell) -> u16 {
        if self.is_crossing(cell) {
            return 0;
        }
        let mut bodies = self.square(cell).solid_segments;
        for (snake, planned) in self.snakes.iter().zip(plan.moves()) {
            let is_here = |segment| self.is_solid(segment) && segment.cell == cell;
            let is_beaten = planned.obstacle == Some(&HEAD) && planned.to == mover.head().cell;
            let leaves = is_here(snake.tail()) && snake.growth == 0 && !planned.eats;
            bodies -= u16::from(leaves || (is_beaten && is_here(snake.head())));
        }
        bodies
    }

    /// Each seat whose move in `plan` is fatal, and how.
    pub(in crate::game) fn falls(&self, plan: &Plan) -> Vec<(usize, Fall)> {
        let fall = |which: usize| {
            let (snake, planned) = (&self.snakes[which], plan.moves()[which]);
            let crash = Crash { kind: planned.obstacle?, cell: planned.to };
            let by = if crash.kind == &HEAD {
                let strongest = self.heads_met(plan, which).max_by_key(|other| other.strength());
                strongest.filter(|other| other.strength() > snake.strength())
            } else {
                let lies_there = |other: &&Snake| other.segments().any(|it| it.cell == planned.to);
                self.snakes.iter().find(lies_there).filter(|_| crash.kind == &BODY)
            };
            Some((snake.seat, Fall { crash, by: by.map(|other| other.seat) }))
        };
        (0..self.snakes.len()).filter_map(fall).collect()
    }

    /// Takes the snakes that crash off the board and out of `plan`, and returns the cells that
    /// they lay on. At least one must live.
    pub(in crate::game) fn remove_fallen(&mut self, plan: &mut Plan) -> Vec<Cell> {
        let mut remains = Vec::new();
        for which in (0..self.snakes.len()).rev() {
            if plan.moves()[which].obstacle.is_some() {
                remains.extend(self.snakes[which].segments().map(|segment| segment.cell));
                self.remove_snake(which);
                plan.remove(which);
            }
        }
        remains
    }

    /// The same position with the snake of `seat` first, so that all that is asked of the first
    /// snake is asked of that one.
    pub(crate) fn seen_from(&self, seat: usize) -> Option<Self> {
        let which = self.snakes.iter().position(|snake| snake.seat == seat)?;
        let mut board = self.clone();
        board.snakes.swap(0, which);
        board.number_squares();
        Some(board)
    }

    /// The way that the snake of `seat` goes when it is steered toward `turn`, unless it is out.
    pub(crate) fn way_of(&self, seat: usize, turn: Option<Direction>) -> Option<Direction> {
        let snake = self.snake_of(seat)?;
        let turn = turn.filter(|&turn| !snake.is_held && !snake.is_into_neck(turn));
        Some(turn.unwrap_or(snake.heading))
    }
}

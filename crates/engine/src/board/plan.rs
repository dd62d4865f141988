//! The first half of a step: what each snake would do, judged against the board as it is.

use super::MAX_SNAKES;
use crate::{BODY, Board, Cell, Crash, Direction, Entry, HEAD, Kind, Segment, Snake, Tile};

/// What one snake does in a step.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub direction: Direction,
    pub to: Cell,
    /// What it crashes on there.
    pub obstacle: Option<&'static Kind>,
    pub eats: bool,
    pub pushes: bool,
}

impl Move {
    const NONE: Self = Self {
        direction: Direction::Up,
        to: Cell::new(0, 0),
        obstacle: None,
        eats: false,
        pushes: false,
    };
}

/// A move for each snake on the board, in their order.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    moves: [Move; MAX_SNAKES],
    count: usize,
}

impl Plan {
    #[inline(always)]
    pub fn moves(&self) -> &[Move] {
        &self.moves.as_slice()[..self.count]
    }

    pub(crate) fn moves_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.count]
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.moves.copy_within(index + 1.., index);
        self.count -= 1;
    }

    #[inline(always)]
    pub fn first_crash(&self) -> Option<Crash> {
        for planned in self.moves() {
            if let Some(kind) = planned.obstacle {
                return Some(Crash { kind, cell: planned.to });
            }
        }
        None
    }
}

impl Board {
    /// What each snake would do, given each seat's turn. All are judged against the board as it
    /// is, so their order decides nothing.
    #[inline(always)]
    pub(crate) fn plan(&self, turns: &[Option<Direction>]) -> Plan {
        let mut plan = Plan { moves: [Move::NONE; MAX_SNAKES], count: 0 };
        for snake in &self.snakes {
            let turn = turns.get(snake.seat).copied().flatten();
            plan.moves[plan.count] = self.propose(snake, turn);
            plan.count += 1;
        }
        if plan.count > 1 {
            self.resolve_head_ons(&mut plan);
        }
        for index in 0..plan.count {
            if plan.moves[index].obstacle.is_none() && self.snakes[index].immunity == 0 {
                plan.moves[index].obstacle = self.obstacle_for(&plan, index);
            }
        }
        plan
    }

    #[inline(always)]
    fn propose(&self, snake: &Snake, turn: Option<Direction>) -> Move {
        let head = snake.head();
        let direction = snake.direction_for(turn.map(|turn| snake.own_direction(turn)));
        let mut planned = Move { direction, ..Move::NONE };
        match self.destination_from(head.cell, direction) {
            Ok(cell) => planned.to = cell,
            Err(crash) => {
                let has_room = |apple| self.can_slide(apple, direction.offset());
                planned.to = crash.cell;
                planned.pushes = crash.kind.entry == Entry::Pushable
                    && self.apple_at(crash.cell).is_some_and(has_room);
                let goes_on = planned.pushes || (snake.immunity > 0 && crash.is_passable());
                planned.obstacle = (!goes_on).then_some(crash.kind);
            }
        }
        planned.eats =
            planned.obstacle.is_none() && matches!(self.cell_state(planned.to).ground, Tile::Apple);
        planned
    }

    /// The body or the threat that a snake meets, given all the moves.
    #[inline(always)]
    fn obstacle_for(&self, plan: &Plan, index: usize) -> Option<&'static Kind> {
        let cell = plan.moves[index].to;
        let mut bodies = self.cell_state(cell).solid_segments;
        if bodies > 0 && self.is_crossing(cell) {
            bodies = 0;
        }
        if bodies > 0 || plan.count > 1 {
            let (seat, from) = (self.snakes[index].seat, self.snakes[index].head().cell);
            for (other, (snake, planned)) in self.snakes.iter().zip(plan.moves()).enumerate() {
                let swaps = planned.to == from && snake.head().cell == cell;
                if other != index && snake.seat == seat && (planned.to == cell || swaps) {
                    return Some(&BODY);
                }
                // A tail that moves on is no obstacle, and nor is a head that lost a swap.
                let is_here = |segment: Segment| segment.cell == cell && self.is_solid(segment);
                if (is_here(snake.tail()) && !self.will_grow(plan, snake))
                    || (swaps && planned.obstacle == Some(&HEAD) && is_here(snake.head()))
                {
                    bodies = bodies.saturating_sub(1);
                }
            }
        }
        if bodies > 0 { Some(&BODY) } else { self.threat(cell) }
    }

    fn will_grow(&self, plan: &Plan, snake: &Snake) -> bool {
        let mut all = self.snakes.iter().zip(plan.moves());
        snake.growth > 0 || all.any(|(eater, planned)| planned.eats && eater.seat == snake.seat)
    }
}

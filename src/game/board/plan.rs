//! The first half of a step: what each snake proposes, settled against the board as it is.

use super::{Board, Crash, MOST_SNAKES, Tile};
use crate::game::kind::BODY;
use crate::game::{Cell, Direction, Entry, Kind, Snake};

/// What one snake does in a step.
#[derive(Clone, Copy)]
pub(in crate::game) struct Move {
    pub way: Direction,
    pub to: Cell,
    /// What it crashes on there.
    pub obstacle: Option<&'static Kind>,
    pub eats: bool,
    pub pushes: bool,
}

impl Move {
    const NONE: Self = Self {
        way: Direction::Up,
        to: Cell::new(0, 0),
        obstacle: None,
        eats: false,
        pushes: false,
    };
}

/// A move for each snake on the board, in their order.
#[derive(Clone, Copy)]
pub(in crate::game) struct Plan {
    moves: [Move; MOST_SNAKES],
    count: usize,
}

impl Plan {
    #[inline(always)]
    pub fn moves(&self) -> &[Move] {
        &self.moves.as_slice()[..self.count]
    }

    pub(super) fn moves_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.count]
    }

    pub(super) fn remove(&mut self, which: usize) {
        self.moves.copy_within(which + 1.., which);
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
    pub(in crate::game) fn plan(&self, turns: &[Option<Direction>]) -> Plan {
        let mut plan = Plan { moves: [Move::NONE; MOST_SNAKES], count: 0 };
        for snake in &self.snakes {
            let turn = turns.get(snake.seat).copied().flatten();
            plan.moves[plan.count] = self.propose(snake, turn);
            plan.count += 1;
        }
        if self.laws.seats > 1 {
            self.settle_seats(&mut plan);
            return plan;
        }
        for which in 0..plan.count {
            if plan.moves[which].obstacle.is_none() && self.snakes[which].immunity == 0 {
                plan.moves[which].obstacle = self.settle(&plan, which);
            }
        }
        plan
    }

    #[inline(always)]
    fn propose(&self, snake: &Snake, turn: Option<Direction>) -> Move {
        let head = snake.head();
        let way = match turn.map(|turn| snake.own_way(turn)) {
            Some(way) if !snake.is_held && !snake.is_into_neck(way) => way,
            _ => snake.heading,
        };
        let mut planned = Move { way, ..Move::NONE };
        match self.passage(head.cell, way) {
            Ok(cell) => planned.to = cell,
            Err(crash) => {
                let has_room = |apple| self.can_slide(apple, way.offset());
                planned.to = crash.cell;
                planned.pushes = crash.kind.entry == Entry::Pushed
                    && self.apple_at(crash.cell).is_some_and(has_room);
                let goes_on = planned.pushes || (snake.immunity > 0 && crash.is_passable());
                planned.obstacle = (!goes_on).then_some(crash.kind);
            }
        }
        planned.eats =
            planned.obstacle.is_none() && matches!(self.square(planned.to).ground, Tile::Apple);
        planned
    }

    /// What a snake meets, given what all of its seat propose.
    #[inline(always)]
    fn settle(&self, plan: &Plan, which: usize) -> Option<&'static Kind> {
        let cell = plan.moves[which].to;
        let mut bodies = self.square(cell).solid_segments;
        if bodies > 0 && self.is_crossing(cell) {
            bodies = 0;
        }
        if bodies > 0 || plan.count > 1 {
            let from = self.snakes[which].head().cell;
            for (other, (snake, planned)) in self.snakes.iter().zip(plan.moves()).enumerate() {
                let swaps = planned.to == from && snake.head().cell == cell;
                if other != which && (planned.to == cell || swaps) {
                    return Some(&BODY);
                }
                let tail = snake.tail();
                if tail.cell == cell && self.is_solid(tail) && !self.will_grow(plan, snake) {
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

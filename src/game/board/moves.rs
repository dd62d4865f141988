//! What can be entered, and from which side. The engine, the autopilot and the narration all ask
//! here.
//!
//! Release builds optimise for size, so what every step calls is inlined by force.

use super::{Board, MOST_SNAKES, Tile};
use crate::game::kind::{BODY, WALL};
use crate::game::{Apple, Cell, Direction, Entry, Exit, Kind, Snake};

/// What stops a head, and where. At a wall, that is the head's own cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crash {
    pub kind: &'static Kind,
    pub cell: Cell,
}

impl Crash {
    /// Whether a snake with immunity goes on, to the crash's cell.
    pub fn is_passable(&self) -> bool {
        !self.kind.is_wall()
    }
}

/// What one snake does in a step.
#[derive(Clone, Copy)]
pub(in crate::game) struct Move {
    pub way: Direction,
    pub to: Cell,
    /// What it crashes on there.
    pub obstacle: Option<&'static Kind>,
    pub eats: bool,
    pushes: bool,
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
        for step in self.moves() {
            if let Some(kind) = step.obstacle {
                return Some(Crash { kind, cell: step.to });
            }
        }
        None
    }
}

/// Asking.
impl Board {
    /// Whether the snake can step that way and live.
    pub fn is_safe(&self, direction: Direction) -> bool {
        self.destination(direction).is_some()
    }

    /// Where a step that way puts the first head, unless it cannot be taken or is fatal.
    /// Other seats are taken to go straight on.
    pub(crate) fn destination(&self, way: Direction) -> Option<Cell> {
        let mut turns = [None; MOST_SNAKES];
        turns[self.snakes[0].seat] = Some(way);
        let mut plan = self.plan(&turns);
        if self.laws.seats > 1 {
            plan.count = 1;
        }
        (plan.moves[0].way == way && plan.first_crash().is_none()).then_some(plan.moves[0].to)
    }

    pub(crate) fn is_into_neck(&self, direction: Direction) -> bool {
        self.snakes[0].is_into_neck(direction)
    }

    /// The way that the first snake goes when it is steered toward `turn`.
    pub(crate) fn way_for(&self, turn: Direction) -> Direction {
        if self.is_held() || self.is_into_neck(turn) { self.heading() } else { turn }
    }

    /// Whether the first snake's next step goes the way of its heading, however it is steered.
    pub(crate) fn is_held(&self) -> bool {
        self.snakes[0].is_held
    }

    /// Where a head on `from` that goes `way` arrives, bodies aside.
    #[inline(always)]
    pub(crate) fn passage(&self, from: Cell, way: Direction) -> Result<Cell, Crash> {
        let Some(cell) = self.neighbour(from, way) else {
            return Err(Crash { kind: &WALL, cell: from });
        };
        if !self.square(cell).is_furnished {
            return Ok(cell);
        }
        self.meet_furniture(cell, way)
    }

    fn meet_furniture(&self, cell: Cell, way: Direction) -> Result<Cell, Crash> {
        let piece = self.pieces_at(cell).find(|piece| piece.stops(way));
        if let Some(piece) = piece.or_else(|| self.apple_at(cell)?.obstacle(way)) {
            return Err(Crash { kind: piece.kind, cell });
        }
        let shunt = self.terrain.get(cell).filter(|piece| piece.kind.entry == Entry::Shunting);
        Ok(shunt.map_or(cell, |piece| cell.shifted(piece.facing.clockwise().offset())))
    }

    /// The first snake's [`passage`](Self::passage), if the others of its seat have theirs too.
    pub(crate) fn joint_passage(&self, from: Cell, way: Direction) -> Result<Cell, Crash> {
        for partner in self.snakes[1..].iter().filter(|snake| snake.is_contrary) {
            self.passage(partner.own_cell(self.size(), from), partner.own_way(way))?;
        }
        self.passage(from, way)
    }

    /// The one way by which a head that `entered` `cell` may leave it, if it has no choice.
    pub(crate) fn only_exit(&self, cell: Cell, entered: Direction) -> Option<Direction> {
        if !self.square(cell).is_furnished {
            return None;
        }
        let piece = self.terrain.get(cell)?;
        match piece.kind.exit {
            Exit::Any => None,
            Exit::Straight => Some(entered),
            Exit::Facing => Some(piece.facing).filter(|&way| way != entered.opposite()),
        }
    }

    /// Whether a body on `cell` is no obstacle.
    pub(crate) fn is_crossing(&self, cell: Cell) -> bool {
        self.terrain.get(cell).is_some_and(|piece| piece.kind.entry == Entry::Crossing)
    }

    /// What juts out of a body on `cell`, on its side toward `way`.
    pub(crate) fn flank(&self, cell: Cell, way: Direction) -> Option<&'static Kind> {
        let square = self.square(cell);
        self.laws.flanks.filter(|_| {
            let is_straight =
                square.is_linked(way.clockwise()) && square.is_linked(way.anticlockwise());
            is_straight && square.has_solid_snake() && !self.is_crossing(cell)
        })
    }

    /// What makes `cell` deadly on the next step without lying on it.
    #[inline(always)]
    pub(crate) fn threat(&self, cell: Cell) -> Option<&'static Kind> {
        for (middle, item) in self.items.all() {
            if item.kind.entry == Entry::Bursting && middle.is_within(1, cell) {
                return Some(item.kind);
            }
        }
        self.laws.flanks?;
        Direction::ALL
            .iter()
            .find_map(|&way| self.flank(self.neighbour(cell, way)?, way.opposite()))
    }
}

/// Stepping.
impl Board {
    /// What each snake would do, given each seat's turn. All are judged against the board as it
    /// is, so their order decides nothing.
    #[inline(always)]
    pub(in crate::game) fn plan(&self, turns: &[Option<Direction>]) -> Plan {
        let mut plan = Plan { moves: [Move::NONE; MOST_SNAKES], count: 0 };
        for snake in &self.snakes {
            let turn = if snake.seat < turns.len() { turns[snake.seat] } else { None };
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
            Some(way) if !snake.is_held && (way != head.entered.opposite() || snake.len() == 1) => {
                way
            }
            _ => snake.heading,
        };
        let mut step = Move { way, ..Move::NONE };
        match self.passage(head.cell, way) {
            Ok(cell) => step.to = cell,
            Err(crash) => {
                let has_room = |apple| self.can_slide(apple, way.offset());
                step.to = crash.cell;
                step.pushes = crash.kind.entry == Entry::Pushed
                    && self.apple_at(crash.cell).is_some_and(has_room);
                let goes_on = step.pushes || (snake.immunity > 0 && crash.is_passable());
                step.obstacle = (!goes_on).then_some(crash.kind);
            }
        }
        step.eats = step.obstacle.is_none() && matches!(self.square(step.to).ground, Tile::Apple);
        step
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
            for (other, (snake, step)) in self.snakes.iter().zip(plan.moves()).enumerate() {
                let swaps = step.to == from && snake.head().cell == cell;
                if other != which && (step.to == cell || swaps) {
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
        snake.growth > 0 || all.any(|(eater, step)| step.eats && eater.seat == snake.seat)
    }

    /// Carries out a plan with no crash in it. Returns each apple eaten, and which snake ate it.
    pub(in crate::game) fn commit(&mut self, plan: &Plan) -> Vec<(usize, Apple)> {
        let mut meals = Vec::new();
        for (which, step) in plan.moves().iter().enumerate() {
            if step.eats
                && let Some(&apple) = self.apple_at(step.to)
            {
                self.eat_apple(&apple);
                meals.push((which, apple));
                let seat = self.snakes[which].seat;
                for snake in self.snakes.iter_mut().filter(|snake| snake.seat == seat) {
                    snake.growth += self.laws.growth;
                }
            }
        }
        for (which, step) in plan.moves().iter().enumerate() {
            self.advance(which, step.way, step.to);
        }
        if self.laws.seats > 1 {
            self.order_by_apples(plan, &mut meals);
        } else {
            for step in plan.moves() {
                self.push_apple(step);
            }
        }
        meals
    }

    /// Makes the pushes and lists the meals as their apples are numbered, and not as the seats are.
    fn order_by_apples(&mut self, plan: &Plan, meals: &mut [(usize, Apple)]) {
        meals.sort_unstable_by_key(|(_, apple)| apple.number);
        if plan.moves().iter().any(|step| step.pushes) {
            for apple in self.apples.clone() {
                let pusher = plan.moves().iter().find(|step| apple.covers(step.to));
                pusher.into_iter().for_each(|step| self.push_apple(step));
            }
        }
    }

    #[inline(always)]
    fn push_apple(&mut self, step: &Move) {
        // Another snake may have taken the room since it was proposed.
        if step.pushes
            && let Some(&apple) = self.apple_at(step.to)
            && self.can_slide(&apple, step.way.offset())
        {
            self.slide_apple(apple, step.way.offset());
        }
    }

    /// Turns the heads without moving them, as a fatal step does.
    pub(in crate::game) fn face(&mut self, plan: &Plan) {
        self.snakes.iter_mut().zip(plan.moves()).for_each(|(snake, step)| snake.heading = step.way);
    }

    /// Holds each seat that has a head on terrain with only one exit.
    pub(in crate::game) fn follow_terrain(&mut self) {
        if self.terrain.all().len() == self.blocks {
            return;
        }
        for which in 0..self.snakes.len() {
            let (snake, head) = (&self.snakes[which], self.snakes[which].head());
            if let Some(way) = self.only_exit(head.cell, head.entered).filter(|_| !snake.is_held) {
                self.hold(snake.seat, snake.own_way(way));
            }
        }
    }

    /// Makes a seat's next step go `way`.
    pub(in crate::game) fn hold(&mut self, seat: usize, way: Direction) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.seat == seat) {
            if !snake.is_into_neck(snake.own_way(way)) {
                snake.heading = snake.own_way(way);
            }
            snake.is_held = true;
        }
    }
}

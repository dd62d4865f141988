//! What can be entered, and from which side. The engine, the autopilot and the narration all ask
//! here.

use super::{Board, MOST_SNAKES};
use crate::game::kind::WALL;
use crate::game::{Cell, Direction, Entry, Exit, Kind};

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
        let plan = self.plan(&turns);
        let own = plan.moves()[0];
        // Another seat's crash is no harm, but that of a second snake of the same seat is.
        let lives =
            if self.seats() > 1 { own.obstacle.is_none() } else { plan.first_crash().is_none() };
        (own.way == way && lives).then_some(own.to)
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
        Ok(self.terrain.get(cell).and_then(|piece| piece.other_lane(cell)).unwrap_or(cell))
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

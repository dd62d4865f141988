//! What can be entered, and from which side. The engine, the autopilot and the narration all ask
//! here.

use super::MAX_SNAKES;
use crate::{Board, Cell, Direction, Entry, Exit, Kind, WALL};

/// What stops a head, and where. At a wall, that is the head's own cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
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
}

#[doc(hidden)]
impl Board {
    /// Where a step that way puts the first head, unless it cannot be taken or is fatal.
    /// Other seats are taken to go straight on.
    pub fn destination(&self, direction: Direction) -> Option<Cell> {
        let (mut turns, seat) = ([None; MAX_SNAKES], self.snakes[0].seat);
        turns[seat] = Some(direction);
        let plan = self.plan(&turns);
        for (index, planned) in plan.moves().iter().enumerate() {
            // Another seat's crash is no harm, but that of a second snake of the same seat is.
            if planned.obstacle.is_some() && self.snakes[index].seat == seat {
                return None;
            }
        }
        let own = plan.moves()[0];
        (own.direction == direction).then_some(own.to)
    }

    pub fn is_into_neck(&self, direction: Direction) -> bool {
        self.snakes[0].is_into_neck(direction)
    }

    /// The direction that the first snake goes in when it is steered toward `turn`.
    pub fn direction_for(&self, turn: Direction) -> Direction {
        self.snakes[0].direction_for(Some(turn))
    }

    /// The direction that the snake of `seat` goes in when it is steered toward `turn`, unless it
    /// has been eliminated.
    pub fn direction_of(&self, seat: usize, turn: Option<Direction>) -> Option<Direction> {
        Some(self.snake_of(seat)?.direction_for(turn))
    }

    /// Whether the first snake's next step follows its heading, however it is steered.
    pub fn is_forced(&self) -> bool {
        self.snakes[0].is_forced
    }

    /// Where a head on `from` that goes `direction` arrives, bodies aside.
    #[inline(always)]
    pub fn destination_from(&self, from: Cell, direction: Direction) -> Result<Cell, Crash> {
        let Some(cell) = self.neighbour(from, direction) else {
            return Err(Crash { kind: &WALL, cell: from });
        };
        if !self.cell_state(cell).has_contents {
            return Ok(cell);
        }
        self.enter_contents(cell, direction)
    }

    pub(super) fn enter_contents(&self, cell: Cell, direction: Direction) -> Result<Cell, Crash> {
        let piece = self.pieces_at(cell).find(|piece| piece.stops(direction));
        if let Some(piece) = piece.or_else(|| self.apple_at(cell)?.obstacle(direction)) {
            return Err(Crash { kind: piece.kind, cell });
        }
        Ok(self.terrain.get(cell).and_then(|piece| piece.other_lane(cell)).unwrap_or(cell))
    }

    /// The first snake's [`destination_from`](Self::destination_from), if the others of its seat
    /// have theirs too.
    pub fn joint_destination_from(&self, from: Cell, direction: Direction) -> Result<Cell, Crash> {
        for partner in self.snakes[1..].iter().filter(|snake| snake.is_mirrored) {
            self.destination_from(
                partner.own_cell(self.size(), from),
                partner.own_direction(direction),
            )?;
        }
        self.destination_from(from, direction)
    }

    /// The one direction in which a head that `entered` `cell` may leave it, if it has no choice.
    pub fn only_exit(&self, cell: Cell, entered: Direction) -> Option<Direction> {
        if !self.cell_state(cell).has_contents {
            return None;
        }
        let piece = self.terrain.get(cell)?;
        match piece.kind.exit {
            Exit::Any => None,
            Exit::Straight => Some(entered),
            Exit::Facing => Some(piece.facing).filter(|&direction| direction != entered.opposite()),
        }
    }

    /// Whether a body on `cell` is no obstacle.
    pub fn is_crossing(&self, cell: Cell) -> bool {
        self.terrain.get(cell).is_some_and(|piece| piece.kind.entry == Entry::Crossing)
    }

    /// The hazard that sticks out of a body on `cell`, on its side toward `direction`.
    pub fn side_hazard(&self, cell: Cell, direction: Direction) -> Option<&'static Kind> {
        let cell_state = self.cell_state(cell);
        self.mechanics.side_hazard.filter(|_| {
            let is_straight = cell_state.is_linked(direction.clockwise())
                && cell_state.is_linked(direction.anticlockwise());
            is_straight && cell_state.has_solid_snake() && !self.is_crossing(cell)
        })
    }

    /// What makes `cell` deadly on the next step without lying on it.
    #[inline(always)]
    pub fn threat(&self, cell: Cell) -> Option<&'static Kind> {
        for (middle, item) in self.items.all() {
            if item.kind.entry == Entry::Exploding && middle.is_within(1, cell) {
                return Some(item.kind);
            }
        }
        self.mechanics.side_hazard?;
        Direction::ALL.iter().find_map(|&direction| {
            self.side_hazard(self.neighbour(cell, direction)?, direction.opposite())
        })
    }
}

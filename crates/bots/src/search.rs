//! The parts from which the autopilot and the rivals build their searches of the board.

use engine::{Board, Cell, Direction, Entry, Exit, Snake};

/// A cell's position in row order.
pub(crate) type CellIndex = usize;

/// A number of steps from now.
pub(crate) type Time = u16;

pub(crate) const NEVER: Time = Time::MAX;

/// A direction to go in, and the cell that it takes the head to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub direction: Direction,
    pub cell: Cell,
}

/// For each cell, the first step on which no body blocks it. The head's own cell never opens, so
/// that no search comes back to it.
pub(crate) fn opening_times(board: &Board) -> Vec<Time> {
    let size = board.size();
    let mut opens_at = vec![0; size.area()];
    let has_flanks = board.mechanics().side_hazard.is_some();
    for snake in board.snakes().iter().filter(|snake| snake.immunity != Snake::PERMANENT) {
        for (from_tail, segment) in snake.segments().rev().enumerate() {
            if !board.is_solid(segment) || board.is_crossing(segment.cell) {
                continue;
            }
            let mut close = |cell| {
                let opening = &mut opens_at[size.index_of(cell)];
                *opening = (*opening).max(from_tail as Time + 1 + snake.growth);
            };
            close(segment.cell);
            if has_flanks {
                let sides = Direction::ALL.into_iter();
                let blocked_sides =
                    sides.filter(|&side| board.side_hazard(segment.cell, side).is_some());
                blocked_sides
                    .filter_map(|side| board.neighbour(segment.cell, side))
                    .for_each(close);
            }
        }
    }
    opens_at[size.index_of(board.head())] = NEVER;
    opens_at
}

/// The directions in which a head may go after `step`.
pub(crate) fn next_directions(board: &Board, step: Move) -> impl Iterator<Item = Direction> {
    let only_exit = board.only_exit(step.cell, step.direction);
    let is_open = move |direction: &Direction| {
        only_exit.map_or(*direction != step.direction.opposite(), |exit| exit == *direction)
    };
    Direction::ALL.into_iter().filter(is_open)
}

/// The cell that a move from `cell` reaches at `time`, ignoring bodies. If the move is blocked by
/// something that might be pushed, the error holds that thing's cell.
pub(crate) fn destination(
    board: &Board,
    cell: Cell,
    direction: Direction,
    time: Time,
) -> Result<Cell, Option<Cell>> {
    board.joint_destination_from(cell, direction).or_else(|crash| {
        let next = board.neighbour(cell, direction);
        let is_immune = u32::from(time) <= board.snakes()[0].immunity && crash.is_passable();
        match crash.kind.entry {
            Entry::Pushable => Err(next),
            _ => next.filter(|_| is_immune).ok_or(None),
        }
    })
}

/// Closes `cell` to the rest of a search, unless it can be crossed in two directions. Such cells
/// never lie side by side, so the search still ends.
pub(crate) fn mark_visited(board: &Board, opens_at: &mut [Time], cell: Cell) {
    let is_straight =
        board.terrain().get(cell).is_some_and(|piece| piece.kind.exit == Exit::Straight);
    if !is_straight {
        opens_at[board.size().index_of(cell)] = NEVER;
    }
}

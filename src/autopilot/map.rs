//! The board as flat tables, and the steps that searches take on it.

use crate::game::{Apple, Board, Cell, Direction, Entry, Exit, Size, Snake, Tile};

/// A cell's place in row order. One more spot, after the last cell, stands for the wall, so that
/// searches need no special case for the edge.
pub(crate) type Spot = usize;

/// A number of steps from now.
pub(crate) type Time = u16;

pub(super) const NEVER: Time = Time::MAX;

/// One step: the way that it goes, and where it puts the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub way: Direction,
    pub cell: Cell,
}

pub(super) fn wall(size: Size) -> Spot {
    size.area()
}

/// The snake's spots, from tail to head.
pub(super) fn body(board: &Board) -> Vec<Spot> {
    let size = board.size();
    board.snake().rev().map(|cell| size.index_of(cell)).collect()
}

/// The spots that the apples cover.
pub(super) fn apples(board: &Board) -> Vec<bool> {
    let size = board.size();
    let mut apples = vec![false; wall(size) + 1];
    for cell in board.apples().iter().flat_map(Apple::cells) {
        apples[size.index_of(cell)] = true;
    }
    apples
}

/// The spots around each cell, in the order of [`Direction::ALL`]. Blocks count as wall.
pub(super) fn neighbours(board: &Board) -> Vec<[Spot; 4]> {
    let size = board.size();
    let mut neighbours = vec![[wall(size); 4]; size.area()];
    for (spot, around) in neighbours.iter_mut().enumerate() {
        let cell = size.cell_at(spot);
        for &way in &Direction::ALL {
            if let Some(next) = board.neighbour(cell, way)
                && board.tile(next) != Tile::Block
            {
                around[way as usize] = size.index_of(next);
            }
        }
    }
    neighbours
}

/// The way to the first spot of `route`, or straight on when there is none.
pub(super) fn way_along(board: &Board, route: &[Spot]) -> Direction {
    for &way in &Direction::ALL {
        if let Some(cell) = board.neighbour(board.head(), way)
            && route.first() == Some(&board.size().index_of(cell))
        {
            return way;
        }
    }
    board.heading()
}

/// The first step on which the bodies let the head enter each spot. The head's own never opens,
/// so that no search comes back to it.
pub(crate) fn opening_times(board: &Board) -> Vec<Time> {
    let size = board.size();
    let mut opens = vec![0; size.area()];
    let has_flanks = board.laws().flanks.is_some();
    for snake in board.snakes().iter().filter(|snake| snake.immunity != Snake::FOR_EVER) {
        for (place, segment) in snake.segments().rev().enumerate() {
            if !board.is_solid(segment) || board.is_crossing(segment.cell) {
                continue;
            }
            let mut close = |cell| {
                let opening = &mut opens[size.index_of(cell)];
                *opening = (*opening).max(place as Time + 1 + snake.growth);
            };
            close(segment.cell);
            if has_flanks {
                let sides = Direction::ALL.into_iter();
                let armed = sides.filter(|&side| board.flank(segment.cell, side).is_some());
                armed.filter_map(|side| board.neighbour(segment.cell, side)).for_each(close);
            }
        }
    }
    opens[size.index_of(board.head())] = NEVER;
    opens
}

/// The ways by which a head may go on after `leg`.
pub(super) fn ways_on(board: &Board, leg: Leg) -> impl Iterator<Item = Direction> {
    let only_exit = board.only_exit(leg.cell, leg.way);
    let is_open =
        move |way: &Direction| only_exit.map_or(*way != leg.way.opposite(), |it| it == *way);
    Direction::ALL.into_iter().filter(is_open)
}

/// Where going `way` from `cell` leads at `time`, bodies aside. An error holds the cell of
/// something that might be pushed.
pub(super) fn arrival(
    board: &Board,
    cell: Cell,
    way: Direction,
    time: Time,
) -> Result<Cell, Option<Cell>> {
    board.joint_passage(cell, way).or_else(|crash| {
        let next = board.neighbour(cell, way);
        let is_immune = u32::from(time) <= board.snakes()[0].immunity && crash.is_passable();
        match crash.kind.entry {
            Entry::Pushed => Err(next),
            _ => next.filter(|_| is_immune).ok_or(None),
        }
    })
}

/// Closes `cell` to the rest of a search, unless it matters which way it is entered. Cells like
/// that never lie side by side, so a search still ends.
pub(super) fn note_visit(board: &Board, opens: &mut [Time], cell: Cell) {
    let is_straight = board.terrain().get(cell).is_some_and(|it| it.kind.exit == Exit::Straight);
    if !is_straight {
        opens[board.size().index_of(cell)] = NEVER;
    }
}

use crate::game::{Apple, Board, Direction, Size, Tile};

/// A cell's place in row order. One more spot, after the last cell, stands for the wall, so that
/// searches need no special case for the edge.
pub(super) type Spot = usize;

/// A number of steps from now.
pub(super) type Time = u16;

pub(super) const NEVER: Time = Time::MAX;

pub(super) fn wall(size: Size) -> Spot {
    size.area()
}

/// The snake's spots, from tail to head.
pub(super) fn body(board: &Board) -> Vec<Spot> {
    let size = board.size();
    board.snake().rev().map(|cell| size.index_of(cell)).collect()
}

/// The spots on which an apple can be eaten.
pub(super) fn apples(board: &Board) -> Vec<bool> {
    let size = board.size();
    let mut apples = vec![false; wall(size) + 1];
    for &apple in board.apples() {
        mark(&mut apples, size, apple);
    }
    apples
}

pub(super) fn mark(spots: &mut [bool], size: Size, apple: Apple) {
    for cell in apple.cells() {
        spots[size.index_of(cell)] = true;
    }
}

/// The spots around each cell, in the order of [`Direction::ALL`]. Blocks count as wall.
pub(super) fn neighbours(board: &Board) -> Vec<[Spot; 4]> {
    let size = board.size();
    let mut neighbours = vec![[wall(size); 4]; size.area()];
    for (spot, around) in neighbours.iter_mut().enumerate() {
        let cell = size.cell_at(spot);
        for way in Direction::ALL {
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
    let first = route.first().map(|&spot| board.size().cell_at(spot));
    let leads_there = |way: &Direction| board.neighbour(board.head(), *way) == first;
    first.and(Direction::ALL.into_iter().find(leads_there)).unwrap_or(board.heading())
}

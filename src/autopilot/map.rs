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
    let mut body = vec![0; board.snake().len()];
    for (spot, cell) in body.iter_mut().rev().zip(board.snake()) {
        *spot = size.index_of(cell);
    }
    body
}

/// The spots that the apples cover, each where `place` puts it.
pub(super) fn apples(board: &Board, place: fn(&Board, Apple) -> Apple) -> Vec<bool> {
    let size = board.size();
    let mut apples = vec![false; wall(size) + 1];
    for &apple in board.apples() {
        for cell in place(board, apple).cells() {
            apples[size.index_of(cell)] = true;
        }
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

//! The board as flat tables, for the search along the streets.

use engine::{Apple, Board, Direction, Size, Tile};

use crate::search::CellIndex;

/// The index after the last cell stands for the wall, so a search needs no special case for edges.
pub(super) fn wall(size: Size) -> CellIndex {
    size.area()
}

/// The snake's cells, from tail to head.
pub(super) fn body(board: &Board) -> Vec<CellIndex> {
    let size = board.size();
    board.snake().rev().map(|cell| size.index_of(cell)).collect()
}

/// For each cell, whether an apple covers it.
pub(super) fn apples(board: &Board) -> Vec<bool> {
    let size = board.size();
    let mut apples = vec![false; wall(size) + 1];
    for cell in board.apples().iter().flat_map(Apple::cells) {
        apples[size.index_of(cell)] = true;
    }
    apples
}

/// The neighbours of each cell, in the order of [`Direction::ALL`]. Blocks count as wall.
pub(super) fn neighbours(board: &Board) -> Vec<[CellIndex; 4]> {
    let size = board.size();
    let mut neighbours = vec![[wall(size); 4]; size.area()];
    for (index, around) in neighbours.iter_mut().enumerate() {
        let cell = size.cell_at(index);
        for &direction in &Direction::ALL {
            if let Some(next) = board.neighbour(cell, direction)
                && board.tile(next) != Tile::Block
            {
                around[direction as usize] = size.index_of(next);
            }
        }
    }
    neighbours
}

/// The direction of the first cell of `route`, or straight on if the route is empty.
pub(super) fn direction_along(board: &Board, route: &[CellIndex]) -> Direction {
    for &direction in &Direction::ALL {
        if let Some(cell) = board.neighbour(board.head(), direction)
            && route.first() == Some(&board.size().index_of(cell))
        {
            return direction;
        }
    }
    board.heading()
}

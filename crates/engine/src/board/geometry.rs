//! Neighbours and distances, which depend on whether the edges wrap.

use crate::{Board, Cell, Direction, Size};

/// No obstacle is placed within this many steps of a head.
const HEAD_CLEARANCE: u32 = 3;

impl Board {
    /// The cell one step from `cell`, or `None` at a wall.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let size = self.size();
        let next = cell.shifted(direction.offset());
        if size.contains(next) {
            return Some(next);
        }
        let wrap = |coordinate: u8, side: u8| coordinate.wrapping_add(side) % side;
        self.wraps().then(|| Cell::new(wrap(next.row, size.rows), wrap(next.col, size.cols)))
    }
}

#[doc(hidden)]
impl Board {
    /// The steps between two cells on an empty board, counting wraps.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let (rows, cols) = self.span(from, to);
        rows + cols
    }

    /// The least distance from the first head that takes in `count` of `cells`, or all of them.
    /// Bots look no further, so that a crowded board costs them no more than a busy one.
    pub(crate) fn radius_holding(&self, count: usize, cells: impl Iterator<Item = Cell>) -> u32 {
        let mut counts = [0; 2 * *Size::SIDES.end() as usize];
        cells.for_each(|cell| counts[self.distance(self.head(), cell) as usize] += 1);
        let mut total = 0;
        let is_short = |here: &&usize| {
            total += **here;
            total < count
        };
        counts.iter().take_while(is_short).count() as u32
    }

    /// The rows and the columns between two cells, counting wraps.
    pub(super) fn span(&self, from: Cell, to: Cell) -> (u32, u32) {
        let along = |a: u8, b: u8, side: u8| {
            let direct = a.abs_diff(b);
            u32::from(if self.wraps() { direct.min(side - direct) } else { direct })
        };
        (along(from.row, to.row, self.size().rows), along(from.col, to.col, self.size().cols))
    }

    pub(crate) fn is_near_head(&self, cell: Cell) -> bool {
        self.snakes.iter().any(|snake| self.distance(snake.head().cell, cell) <= HEAD_CLEARANCE)
    }
}

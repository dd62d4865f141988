//! Where the snakes of a match start: two or four as images of each other, and three where each
//! is the nearest to a third of the board.

use std::cmp::Ordering;

use crate::Direction::{self, Down, Left, Right};
use crate::spawn::Spawn;
use crate::{Cell, Size};

const LENGTH: u8 = 4;

pub(super) fn for_match(size: Size, seats: usize) -> Vec<Spawn> {
    let (top, left) = (inset(size.rows), inset(size.cols));
    let (bottom, right) = (size.rows - 1 - top, size.cols - 1 - left);
    let starts: &[(u8, u8, Direction)] = if seats == 3 {
        let third = Cell::new(top, size.cols / 2);
        let row = row_for_thirds(size, third, [left, right]);
        &[(row, left, Right), (row, right, Left), (third.row, third.col, Down)]
    } else {
        &[(top, left, Right), (bottom, right, Left), (top, right, Left), (bottom, left, Right)]
    };
    let length = usize::from(LENGTH.min(left + 1).min(if seats == 3 { top + 1 } else { LENGTH }));
    let spawn = |&(row, col, heading)| Spawn::straight(Cell::new(row, col), heading, length);
    starts.iter().take(seats).map(spawn).collect()
}

/// How far from the edge a head is: a quarter of the way, with room for its body behind it and
/// for a step between it and its image.
fn inset(side: u8) -> u8 {
    (side / 4 - 1).max(LENGTH - 1).min((side - 3) / 2)
}

/// The row for the heads in `cols` that leaves the `third` head nearest to a third of the cells.
fn row_for_thirds(size: Size, third: Cell, cols: [u8; 2]) -> u8 {
    let steps = |from: Cell, to: Cell| from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
    let unfairness = |&row: &u8| {
        // A cell that is as near to another head counts half.
        let halves = size.cells().map(|cell| {
            let [left, right] = cols.map(|col| steps(Cell::new(row, col), cell));
            match steps(third, cell).cmp(&left.min(right)) {
                Ordering::Less => 2,
                Ordering::Equal => 1,
                Ordering::Greater => 0,
            }
        });
        (3 * halves.sum::<usize>()).abs_diff(2 * size.area())
    };
    (third.row + 2..size.rows - 1).min_by_key(unfairness).unwrap_or(size.rows - 2)
}

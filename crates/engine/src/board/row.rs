//! What lies on the board, as a bit for each cell. A row fits in one number, so a search can take
//! all its cells at once.

use crate::Cell;

/// Some cells of one row. The lowest bit is column 0.
pub(crate) type Columns = u64;

/// The cells of one row that affect where a head can go. Arrays are indexed by direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    /// The cells with terrain, an item or an apple.
    pub contents: Columns,
    pub faint_terrain: Columns,
    /// The cells with terrain or anything solid.
    pub obstacles: Columns,
    /// The lanes of gates, by the side on which they put a head.
    pub lanes: [Columns; 4],
    /// The cells that stop a head which comes in going each way.
    pub stops: [Columns; 4],
    /// For each way in and then each way out, the cells whose terrain forbids that.
    pub forbids: [[Columns; 4]; 4],
}

/// The cells that `columns` stands for in `row`, from left to right.
pub(crate) fn cells_in(row: usize, mut columns: Columns) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (columns != 0).then(|| Cell::new(row as u8, columns.trailing_zeros() as u8));
        columns &= columns.wrapping_sub(1);
        cell
    })
}

//! What lies on the board, as a bit for each cell. A row fits in one number, so a search can take
//! all its cells at once.

use crate::{Board, Cell, Direction, Entry};

/// Some cells of one row. The lowest bit is column 0.
pub(crate) type Columns = u64;

/// The cells of one row that affect where a head can go. Arrays are indexed by direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    /// The cells with terrain, an item or an apple.
    pub contents: Columns,
    pub faint_terrain: Columns,
    /// The lanes of gates, which put a head on another cell.
    pub lanes: Columns,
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

impl Board {
    #[inline(always)]
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Every cell of a row.
    pub(crate) fn all_columns(&self) -> Columns {
        Columns::MAX >> (Columns::BITS - u32::from(self.size().cols))
    }

    /// The cells with no terrain, item or apple, in row order. Snakes may lie on them.
    pub(crate) fn bare_cells(&self) -> impl Iterator<Item = Cell> {
        let all = self.all_columns();
        self.rows
            .iter()
            .enumerate()
            .flat_map(move |(row, bits)| cells_in(row, all & !bits.contents))
    }

    /// Works out again the bits of `cell`.
    pub(super) fn refresh_row(&mut self, cell: Cell) {
        let (mut row, terrain) = (self.rows[usize::from(cell.row)], self.terrain.get(cell));
        let set = |columns: &mut Columns, is_set: bool| {
            *columns = *columns & !(1 << cell.col) | Columns::from(is_set) << cell.col;
        };
        set(&mut row.contents, self.cell_state(cell).has_contents);
        set(&mut row.faint_terrain, terrain.is_some_and(|piece| piece.is_faint));
        set(&mut row.lanes, terrain.is_some_and(|piece| piece.kind.entry == Entry::LaneSwitch));
        for &entered in &Direction::ALL {
            set(&mut row.stops[entered as usize], self.enter_contents(cell, entered).is_err());
            let only_exit = self.only_exit(cell, entered);
            for &exit in &Direction::ALL {
                let is_forbidden = only_exit.is_some_and(|only_exit| only_exit != exit);
                set(&mut row.forbids[entered as usize][exit as usize], is_forbidden);
            }
        }
        self.rows[usize::from(cell.row)] = row;
    }
}

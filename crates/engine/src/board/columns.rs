//! Reading the board a [`Row`] at a time, and keeping the rows true.

use super::row::{Columns, Row, cells_in};
use crate::{Board, Cell, Direction};

impl Board {
    #[inline(always)]
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Every cell of a row.
    pub(crate) fn all_columns(&self) -> Columns {
        Columns::MAX >> (Columns::BITS - u32::from(self.size().cols))
    }

    /// The cells with no terrain, item or apple, in row order, or only those of them that are
    /// [clear](Self::clear_columns). Snakes may lie on them.
    pub(crate) fn bare_cells(&self, must_be_clear: bool) -> impl Iterator<Item = Cell> {
        (0..self.rows.len()).flat_map(move |row| {
            let wanted = if must_be_clear { self.clear_columns(row) } else { self.all_columns() };
            cells_in(row, wanted & !self.rows[row].contents)
        })
    }

    /// The cells of `row` that have no edge, terrain or anything solid in the 3×3 round them.
    pub(crate) fn clear_columns(&self, row: usize) -> Columns {
        let Some([above, own, below]) = self.rows.get(row.wrapping_sub(1)..row + 2) else {
            return 0;
        };
        let clear = self.all_columns() & !(above.obstacles | own.obstacles | below.obstacles);
        clear & clear << 1 & clear >> 1
    }

    /// Works out again the bits of `cell`.
    pub(super) fn refresh_row(&mut self, cell: Cell) {
        let (mut row, terrain) = (self.rows[usize::from(cell.row)], self.terrain.get(cell));
        let set = |columns: &mut Columns, is_set: bool| {
            *columns = *columns & !(1 << cell.col) | Columns::from(is_set) << cell.col;
        };
        set(&mut row.contents, self.cell_state(cell).has_contents);
        set(&mut row.faint_terrain, terrain.is_some_and(|piece| piece.is_faint));
        set(&mut row.obstacles, terrain.is_some() || self.is_blocked(cell));
        let other_lane = terrain.and_then(|piece| piece.other_lane(cell));
        for &entered in &Direction::ALL {
            set(&mut row.stops[entered as usize], self.enter_contents(cell, entered).is_err());
            set(
                &mut row.lanes[entered as usize],
                other_lane == Some(cell.shifted(entered.offset())),
            );
            let only_exit = self.only_exit(cell, entered);
            for &exit in &Direction::ALL {
                let is_forbidden = only_exit.is_some_and(|only_exit| only_exit != exit);
                set(&mut row.forbids[entered as usize][exit as usize], is_forbidden);
            }
        }
        self.rows[usize::from(cell.row)] = row;
    }
}

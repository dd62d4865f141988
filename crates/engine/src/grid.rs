use std::fmt;
use std::ops::RangeInclusive;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Counted from the top.
    pub row: u8,
    /// Counted from the left.
    pub col: u8,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }
}

#[doc(hidden)]
impl Cell {
    /// The result may lie off the board: stepping back from 0 gives 255, which no [`Size`]
    /// contains.
    pub fn shifted(self, (rows, cols): (i8, i8)) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    /// Whether `other` is in the square that reaches this far each way. Edges do not wrap.
    pub fn is_within(self, reach: u8, other: Self) -> bool {
        self.row.abs_diff(other.row) <= reach && self.col.abs_diff(other.col) <= reach
    }
}

/// The width and height of a board. It displays as `COLSxROWS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The width in cells.
    pub cols: u8,
    /// The height in cells.
    pub rows: u8,
}

impl Size {
    /// A board `cols` wide and `rows` high.
    pub const fn new(cols: u8, rows: u8) -> Self {
        Self { cols, rows }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    /// Every cell, in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell_at(index))
    }
}

#[doc(hidden)]
impl Size {
    pub const SIDES: RangeInclusive<u8> = 5..=64;

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub fn index_of(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    /// The cell across the centre from `cell`.
    pub fn opposite(self, cell: Cell) -> Cell {
        Cell::new(self.rows - 1 - cell.row, self.cols - 1 - cell.col)
    }

    pub fn cell_at(self, index: usize) -> Cell {
        let cols = usize::from(self.cols);
        Cell::new((index / cols) as u8, (index % cols) as u8)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

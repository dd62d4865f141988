//! Which cells a stroke covers.

use crate::game::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Line,
    Rectangle,
    Filled,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Pen, Self::Line, Self::Rectangle, Self::Filled];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pen => "pen",
            Self::Line => "line",
            Self::Rectangle => "rectangle",
            Self::Filled => "filled",
        }
    }

    /// A pointer skips cells when it moves fast, so the pen too draws lines.
    pub(super) fn cells(self, from: Cell, to: Cell) -> Vec<Cell> {
        if matches!(self, Self::Pen | Self::Line) {
            return line(from, to);
        }
        let span = |one: u8, other: u8| one.min(other)..=one.max(other);
        let row = |row| span(from.col, to.col).map(move |col| Cell::new(row, col));
        let is_on_edge = |cell: &Cell| {
            [from.row, to.row].contains(&cell.row) || [from.col, to.col].contains(&cell.col)
        };
        let all = span(from.row, to.row).flat_map(row);
        all.filter(|cell| self == Self::Filled || is_on_edge(cell)).collect()
    }
}

fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = u32::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1));
    let between = |from: u8, to: u8, step: u32| {
        ((u32::from(from) * (steps - step) + u32::from(to) * step + steps / 2) / steps) as u8
    };
    let cell = |step| Cell::new(between(from.row, to.row, step), between(from.col, to.col, step));
    (0..=steps).map(cell).collect()
}

/// The images that each stroke is repeated in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    FourWay,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::None, Self::LeftRight, Self::TopBottom, Self::FourWay, Self::HalfTurn];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "no mirror",
            Self::LeftRight => "left–right",
            Self::TopBottom => "top–bottom",
            Self::FourWay => "four ways",
            Self::HalfTurn => "half turn",
        }
    }

    /// The first leaves all as it is.
    pub(super) fn flips(self) -> &'static [Flip] {
        const SAME: Flip = Flip { rows: false, cols: false };
        const COLS: Flip = Flip { rows: false, cols: true };
        const ROWS: Flip = Flip { rows: true, cols: false };
        const BOTH: Flip = Flip { rows: true, cols: true };
        match self {
            Self::None => &[SAME],
            Self::LeftRight => &[SAME, COLS],
            Self::TopBottom => &[SAME, ROWS],
            Self::FourWay => &[SAME, COLS, ROWS, BOTH],
            Self::HalfTurn => &[SAME, BOTH],
        }
    }
}

/// Which of the two run backwards.
#[derive(Clone, Copy)]
pub(super) struct Flip {
    pub rows: bool,
    pub cols: bool,
}

impl Flip {
    pub fn of_cell(self, Cell { row, col }: Cell, size: Size) -> Cell {
        let flipped =
            |is_flipped, place, side: u8| if is_flipped { side - 1 - place } else { place };
        Cell::new(flipped(self.rows, row, size.rows), flipped(self.cols, col, size.cols))
    }
}

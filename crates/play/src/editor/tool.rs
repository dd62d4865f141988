//! Which cells a stroke covers.

use engine::Cell;
use words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Line,
    Rectangle,
    Filled,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Pen, Self::Line, Self::Rectangle, Self::Filled];

    pub fn label(self) -> String {
        match self {
            Self::Pen => t!(tool_pen),
            Self::Line => t!(tool_line),
            Self::Rectangle => t!(tool_rectangle),
            Self::Filled => t!(tool_filled),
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

//! Which cells a stroke covers.

use engine::level::Sketch;
use engine::{Cell, Direction};
use words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Line,
    Rectangle,
    Filled,
    /// The bucket fills an area of cells that are alike.
    Bucket,
    /// The picker takes the brush from the drawing.
    Picker,
    /// The hand pans.
    Hand,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::Pen,
        Self::Line,
        Self::Rectangle,
        Self::Filled,
        Self::Bucket,
        Self::Picker,
        Self::Hand,
    ];

    pub fn label(self) -> String {
        match self {
            Self::Pen => t!(tool_pen),
            Self::Line => t!(tool_line),
            Self::Rectangle => t!(tool_rectangle),
            Self::Filled => t!(tool_filled),
            Self::Bucket => t!(tool_bucket),
            Self::Picker => t!(tool_picker),
            Self::Hand => t!(tool_hand),
        }
    }

    /// The key that picks it, in every language.
    pub fn key(self) -> char {
        match self {
            Self::Pen => 'p',
            Self::Line => 'l',
            Self::Rectangle => 'r',
            Self::Filled => 'f',
            Self::Bucket => 'g',
            Self::Picker => 'i',
            Self::Hand => 'h',
        }
    }

    pub(super) fn paints(self) -> bool {
        !matches!(self, Self::Picker | Self::Hand)
    }

    pub(super) fn cells(self, sketch: &Sketch, from: Cell, to: Cell) -> Vec<Cell> {
        match self {
            // A pointer skips cells when it moves fast, so the pen too draws lines. The picker and
            // the hand make a stroke only with the button that erases.
            Self::Pen | Self::Line | Self::Picker | Self::Hand => line(from, to),
            Self::Rectangle => rectangle(from, to, false),
            Self::Filled => rectangle(from, to, true),
            Self::Bucket => area_around(sketch, to),
        }
    }
}

fn rectangle(from: Cell, to: Cell, is_filled: bool) -> Vec<Cell> {
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    let row = |row| span(from.col, to.col).map(move |col| Cell::new(row, col));
    let is_on_edge = |cell: &Cell| {
        [from.row, to.row].contains(&cell.row) || [from.col, to.col].contains(&cell.col)
    };
    span(from.row, to.row).flat_map(row).filter(|cell| is_filled || is_on_edge(cell)).collect()
}

/// The cells that hold the same as `start`, and are joined to it by their sides.
fn area_around(sketch: &Sketch, start: Cell) -> Vec<Cell> {
    let (size, wanted) = (sketch.size, sketch.thing_at(start));
    let (mut area, mut frontier, mut is_seen) = (Vec::new(), vec![start], vec![false; size.area()]);
    while let Some(cell) = frontier.pop() {
        if size.contains(cell)
            && sketch.thing_at(cell) == wanted
            && !std::mem::replace(&mut is_seen[size.index_of(cell)], true)
        {
            area.push(cell);
            frontier.extend(Direction::ALL.map(|direction| cell.shifted(direction.offset())));
        }
    }
    area
}

fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = u32::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1));
    let between = |from: u8, to: u8, step: u32| {
        ((u32::from(from) * (steps - step) + u32::from(to) * step + steps / 2) / steps) as u8
    };
    let cell = |step| Cell::new(between(from.row, to.row, step), between(from.col, to.col, step));
    (0..=steps).map(cell).collect()
}

//! The rows of a level's text, with a glyph for each cell.

use super::error::{Position, TextError, TextFlaw};
use super::lines::Line;
use crate::level::{Sketch, Thing};
use crate::{Cell, Size};

/// The heads of the snakes in the picture, and the names of their settings.
pub(super) const SEATS: [char; 4] = ['A', 'B', 'C', 'D'];
const FLOOR: char = '.';

pub(super) struct Picture {
    pub size: Size,
    pub cells: Vec<Option<Thing>>,
    /// Each seat has one.
    pub heads: [Option<Cell>; SEATS.len()],
    positions: Vec<Position>,
}

impl Picture {
    pub fn read(rows: &[Line]) -> Result<Self, TextError> {
        let size = measure(rows)?;
        let mut picture = Self { size, cells: Vec::new(), heads: [None; 4], positions: Vec::new() };
        for row in rows {
            row.glyphs().try_for_each(|(position, glyph)| picture.push(position, glyph))?;
            check_width(*row, size)?;
        }
        Ok(picture)
    }

    pub fn position_of(&self, cell: Cell) -> Position {
        self.positions[self.size.index_of(cell)]
    }

    fn push(&mut self, position: Position, glyph: char) -> Result<(), TextError> {
        let thing = Thing::with_glyph(glyph);
        if let Some(seat) = seat_of(glyph) {
            if self.heads[seat].replace(self.size.cell_at(self.cells.len())).is_some() {
                return Err(position.error(TextFlaw::SnakeDrawnTwice(SEATS[seat])));
            }
        } else if thing.is_none() && glyph != FLOOR {
            return Err(position.error(TextFlaw::UnknownGlyph(glyph)));
        }
        self.cells.push(thing);
        self.positions.push(position);
        Ok(())
    }
}

/// Whether `line` was meant as a row, even if it has a slip in it.
pub(super) fn resembles_row(line: Line) -> bool {
    let (mut all, mut unknown, mut plain) = (0, 0, 0);
    for (_, glyph) in line.glyphs() {
        let is_known = Thing::with_glyph(glyph).is_some() || seat_of(glyph).is_some();
        all += 1;
        unknown += usize::from(!is_known && glyph != FLOOR);
        plain += usize::from(glyph == FLOOR || glyph == Thing::BLOCK.glyph());
    }
    // One slip in a row of apples is not talk either, but then the glyphs stand apart.
    let has_words = line.text.split_whitespace().count() < all;
    let is_long_enough = all >= usize::from(*Size::SIDES.start());
    2 * plain >= all || (is_long_enough && (unknown == 0 || !has_words))
}

fn seat_of(glyph: char) -> Option<usize> {
    SEATS.iter().position(|seat| seat.eq_ignore_ascii_case(&glyph))
}

/// The first row sets the width.
fn measure(rows: &[Line]) -> Result<Size, TextError> {
    let first = rows.first().ok_or_else(|| Position::FIRST.error(TextFlaw::NoPicture))?;
    let max = usize::from(*Size::SIDES.end());
    let past_the_last_column = first.glyphs().nth(max).map(|(position, _)| position);
    match past_the_last_column.or_else(|| Some(rows.get(max)?.start())) {
        Some(position) => Err(position.error(TextFlaw::PictureTooLarge)),
        None => Ok(Size::new(first.glyphs().count() as u8, rows.len() as u8)),
    }
}

fn check_width(row: Line, size: Size) -> Result<(), TextError> {
    let (width, cols) = (row.glyphs().count(), usize::from(size.cols));
    if width == cols {
        return Ok(());
    }
    let position = row.glyphs().nth(cols).map_or(row.end(), |(position, _)| position);
    Err(position.error(TextFlaw::UnevenRow { width, expected: cols }))
}

/// Spaces between the glyphs make the cells about square.
pub(super) fn of(sketch: &Sketch) -> String {
    let mut text = String::new();
    for cell in sketch.size.cells() {
        let head = sketch.starts.iter().zip(SEATS).find(|(start, _)| start.head == cell);
        let thing = sketch.thing_at(cell).map(Thing::glyph);
        text.push(head.map(|(_, seat)| seat).or(thing).unwrap_or(FLOOR));
        text.push(if cell.col + 1 == sketch.size.cols { '\n' } else { ' ' });
    }
    text
}

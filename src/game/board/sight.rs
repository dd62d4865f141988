//! What can be seen of a board that is partly dark.

use std::borrow::Cow;

use super::Board;
use crate::game::{Apple, Cell, Impact, Interest};

/// Which cells of a board are lit.
pub(crate) struct Lighting<'a> {
    board: &'a Board,
    /// The cells of all that shines, and lights the eight cells round it.
    lamps: Vec<Cell>,
}

impl Lighting<'_> {
    pub fn shows(&self, cell: Cell) -> bool {
        let Some(sight) = self.board.sight.map(u32::from) else { return true };
        let is_in_sight = |head| {
            let (rows, cols) = self.board.span(head, cell);
            // The extra half cell rounds the circle off.
            rows * rows + cols * cols <= sight * (sight + 1)
        };
        self.board.snakes.iter().any(|snake| is_in_sight(snake.head().cell))
            || self.lamps.iter().any(|lamp| lamp.is_within(1, cell))
    }

    /// Each stretch of a row that is dark, as its first cell and its length.
    pub fn shadows(&self) -> Vec<(Cell, u8)> {
        let mut shadows: Vec<(Cell, u8)> = Vec::new();
        if self.board.sight.is_some() {
            for cell in self.board.size().cells().filter(|&cell| !self.shows(cell)) {
                match shadows.last_mut() {
                    Some((start, length)) if Cell::new(start.row, start.col + *length) == cell => {
                        *length += 1;
                    }
                    _ => shadows.push((cell, 1)),
                }
            }
        }
        shadows
    }
}

impl Board {
    pub(crate) fn lighting(&self) -> Lighting<'_> {
        let mut lamps = Vec::new();
        if self.sight.is_some() {
            lamps.extend(self.apples.iter().flat_map(Apple::cells));
            for (cell, piece) in self.pieces() {
                if matches!(piece.kind.interest, Interest::Notable | Interest::Sought) {
                    lamps.push(*cell);
                }
            }
        }
        Lighting { board: self, lamps }
    }

    /// The board as it seems to a player, who takes all that is dark to be empty.
    pub(crate) fn as_seen(&self) -> Cow<'_, Self> {
        if self.sight.is_none() {
            return Cow::Borrowed(self);
        }
        let (lighting, mut seen) = (self.lighting(), self.clone());
        for &(cell, _) in self.pieces().filter(|(cell, _)| !lighting.shows(*cell)) {
            seen.set_terrain(cell, None);
            seen.set_item(cell, None);
        }
        for which in 0..self.snakes.len() {
            seen.fade(which, &|_, segment| segment.is_faint || !lighting.shows(segment.cell));
        }
        seen.laws.impact = Impact::Heavy;
        Cow::Owned(seen)
    }

    pub(in crate::game) fn set_sight(&mut self, sight: Option<u8>) {
        self.sight = sight;
    }
}

//! What can be seen of a board that is partly dark.

use std::borrow::Cow;

use crate::{Apple, Board, Cell, Impact, Interest};

/// Which cells of a board are lit.
pub struct Lighting<'a> {
    board: &'a Board,
    /// The cells of everything that shines. Each lights the eight cells round it.
    light_sources: Vec<Cell>,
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
            || self.light_sources.iter().any(|source| source.is_within(1, cell))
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

#[doc(hidden)]
impl Board {
    pub fn lighting(&self) -> Lighting<'_> {
        let mut light_sources = Vec::new();
        if self.sight.is_some() {
            light_sources.extend(self.apples.iter().flat_map(Apple::cells));
            for (cell, piece) in self.pieces() {
                if matches!(piece.kind.interest, Interest::Notable | Interest::Required) {
                    light_sources.push(*cell);
                }
            }
        }
        Lighting { board: self, light_sources }
    }

    /// The board as it seems to a player, who takes all that is dark to be empty.
    pub fn as_seen(&self) -> Cow<'_, Self> {
        if self.sight.is_none() {
            return Cow::Borrowed(self);
        }
        let (lighting, mut seen) = (self.lighting(), self.clone());
        for &(cell, _) in self.pieces().filter(|(cell, _)| !lighting.shows(*cell)) {
            seen.set_terrain(cell, None);
            seen.set_item(cell, None);
        }
        for index in 0..self.snakes.len() {
            seen.set_faint(index, &|_, segment| segment.is_faint || !lighting.shows(segment.cell));
        }
        seen.mechanics.impact = Impact::Heavy;
        Cow::Owned(seen)
    }

    pub(crate) fn set_sight(&mut self, sight: Option<u8>) {
        self.sight = sight;
    }
}

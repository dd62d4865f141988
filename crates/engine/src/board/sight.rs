//! What can be seen of a board that is partly dark.

use std::borrow::Cow;

use super::Columns;
use crate::{Apple, Board, Cell, Impact, Interest};

/// Which cells of a board are lit.
pub struct Lighting<'a> {
    board: &'a Board,
    /// For each row, the cells that shine or lie beside one that does.
    glow: Vec<Columns>,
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
            || self.glow.get(usize::from(cell.row)).is_some_and(|row| row >> cell.col & 1 == 1)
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
        let mut glow = Vec::new();
        if self.sight.is_some() {
            glow.resize(self.size().rows.into(), 0);
            let mut shine = |Cell { row, col }| {
                let source: Columns = 1 << col;
                for columns in
                    glow.iter_mut().take(usize::from(row) + 2).skip(row.saturating_sub(1).into())
                {
                    *columns |= source >> 1 | source | source << 1;
                }
            };
            self.apples().iter().flat_map(Apple::cells).for_each(&mut shine);
            for (cell, piece) in self.pieces() {
                if matches!(piece.kind.interest, Interest::Notable | Interest::Required) {
                    shine(*cell);
                }
            }
        }
        Lighting { board: self, glow }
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

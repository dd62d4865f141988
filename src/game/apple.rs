use super::Cell;

/// An apple on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Apple {
    /// Its top left cell.
    pub cell: Cell,
    /// How many cells it covers each way.
    pub side: u8,
    /// What eating it scores.
    pub points: u8,
    /// Its place in the order in which the game's apples appeared.
    pub(crate) number: u32,
    /// The rows and columns that its next flight covers.
    pub(crate) drift: (i8, i8),
    /// The rows and columns that its last flight covered.
    pub(crate) last_flight: (i8, i8),
    /// The label that it shares with the other end of its portal.
    pub(crate) pair: Option<u8>,
}

impl Apple {
    pub(super) fn plain(number: u32) -> Self {
        Self {
            cell: Cell::new(0, 0),
            side: 1,
            points: 1,
            number,
            drift: (0, 0),
            last_flight: (0, 0),
            pair: None,
        }
    }

    pub(super) fn at(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    /// The cells on which it can be eaten.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (corner, side) = (self.cell, self.side as i8);
        (0..side * side).map(move |part| corner.shifted((part / side, part % side)))
    }

    pub(crate) fn covers(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.cell.row) < self.side
            && cell.col.wrapping_sub(self.cell.col) < self.side
    }

    pub(crate) fn is_big(&self) -> bool {
        self.side > 1
    }
}

use crate::{Cell, Direction, Entry, Kind, Piece, Tile};

/// This is more than the twists can put on one apple.
const MAX_MARKS: usize = 8;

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
    /// How many apples appeared in the game before it.
    #[doc(hidden)]
    pub number: u32,
    /// The rows and columns that it last moved by, and the step on which it did.
    #[doc(hidden)]
    pub last_move: ((i8, i8), u32),
    /// What twists have put on it.
    marks: [Option<Piece>; MAX_MARKS],
}

impl Apple {
    /// The cells on which it can be eaten.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells_from(self.cell)
    }
}

#[doc(hidden)]
impl Apple {
    pub(crate) fn plain(number: u32) -> Self {
        Self {
            cell: Cell::new(0, 0),
            side: 1,
            points: 1,
            number,
            last_move: ((0, 0), 0),
            marks: [None; MAX_MARKS],
        }
    }

    /// The cells that it would cover with its top left on `corner`.
    pub(crate) fn cells_from(&self, corner: Cell) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side as i8;
        (0..side * side).map(move |part| corner.shifted((part / side, part % side)))
    }

    pub(crate) fn occupies(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.cell.row) < self.side
            && cell.col.wrapping_sub(self.cell.col) < self.side
    }

    pub fn is_big(&self) -> bool {
        self.side > 1
    }

    pub fn marks(&self) -> impl Iterator<Item = &Piece> {
        self.marks.iter().flatten()
    }

    pub fn mark(&self, kind: &Kind) -> Option<Piece> {
        self.marks().find(|mark| mark.is(kind)).copied()
    }

    pub(crate) fn add_mark(&mut self, mark: Piece) {
        if let Some(slot) = self.marks.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(mark);
        }
    }

    /// Replaces the mark of the same kind as `mark`.
    pub fn replace_mark(&mut self, mark: Piece) {
        self.marks.iter_mut().flatten().filter(|old| old.is(mark.kind)).for_each(|old| *old = mark);
    }

    pub(crate) fn remove_marks(&mut self, is_unwanted: impl Fn(&Piece) -> bool) {
        self.marks.iter_mut().for_each(|slot| _ = slot.take_if(|mark| is_unwanted(mark)));
    }

    /// The mark that is shown and named instead of the apple. The last one put on is the outermost.
    pub fn covering_mark(&self) -> Option<&Piece> {
        self.marks().filter(|mark| mark.kind.covers_apple).last()
    }

    /// Whether a snake passes over it.
    pub fn is_faint(&self) -> bool {
        self.marks().any(|mark| mark.is_faint)
    }

    /// Whether a snake can crash on it, now or once it is no longer faint.
    pub(crate) fn is_dangerous(&self) -> bool {
        self.marks().any(|mark| mark.kind.entry != Entry::Open)
    }

    /// The outermost mark that stops a head coming to it going `direction`.
    pub(crate) fn obstacle(&self, direction: Direction) -> Option<&Piece> {
        self.marks().filter(|mark| mark.stops(direction)).last().filter(|_| !self.is_faint())
    }

    pub fn tile(&self) -> Tile {
        if self.is_faint() {
            Tile::Item
        } else if self.marks().any(Piece::is_solid) {
            Tile::Block
        } else {
            Tile::Apple
        }
    }
}

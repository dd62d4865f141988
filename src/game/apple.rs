use super::{Cell, Direction, Entry, Kind, Piece, Tile};

/// More than the twists can put on one apple.
const MOST_MARKS: usize = 8;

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
    /// The rows and columns that it last moved by, and the step on which it did.
    pub(crate) last_move: ((i8, i8), u32),
    /// What twists have put on it.
    marks: [Option<Piece>; MOST_MARKS],
}

impl Apple {
    pub(super) fn plain(number: u32) -> Self {
        Self {
            cell: Cell::new(0, 0),
            side: 1,
            points: 1,
            number,
            last_move: ((0, 0), 0),
            marks: [None; MOST_MARKS],
        }
    }

    /// The cells on which it can be eaten.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells_from(self.cell)
    }

    /// The cells that it would cover with its top left on `corner`.
    pub(super) fn cells_from(&self, corner: Cell) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side as i8;
        (0..side * side).map(move |part| corner.shifted((part / side, part % side)))
    }

    pub(crate) fn covers(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.cell.row) < self.side
            && cell.col.wrapping_sub(self.cell.col) < self.side
    }

    pub(crate) fn is_big(&self) -> bool {
        self.side > 1
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = &Piece> {
        self.marks.iter().flatten()
    }

    pub(super) fn mark(&self, kind: &Kind) -> Option<Piece> {
        self.marks().find(|mark| mark.is(kind)).copied()
    }

    pub(super) fn add_mark(&mut self, mark: Piece) {
        if let Some(slot) = self.marks.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(mark);
        }
    }

    /// Puts `mark` in the place of the one of its kind.
    pub(super) fn replace_mark(&mut self, mark: Piece) {
        self.marks.iter_mut().flatten().filter(|old| old.is(mark.kind)).for_each(|old| *old = mark);
    }

    pub(super) fn remove_marks(&mut self, is_unwanted: impl Fn(&Piece) -> bool) {
        self.marks.iter_mut().for_each(|slot| _ = slot.take_if(|mark| is_unwanted(mark)));
    }

    /// The mark that is shown and named in its place. The last one put on is the outermost.
    pub(crate) fn guise(&self) -> Option<&Piece> {
        self.marks().filter(|mark| mark.kind.hides_apple).last()
    }

    /// Whether a snake passes over it.
    pub(crate) fn is_faint(&self) -> bool {
        self.marks().any(|mark| mark.is_faint)
    }

    /// Whether a snake can crash on it, now or once it is no longer faint.
    pub(crate) fn is_dangerous(&self) -> bool {
        self.marks().any(|mark| mark.kind.entry != Entry::Open)
    }

    /// The outermost mark that stops a head coming to it going `way`.
    pub(super) fn obstacle(&self, way: Direction) -> Option<&Piece> {
        self.marks().filter(|mark| mark.stops(way)).last().filter(|_| !self.is_faint())
    }

    pub(crate) fn tile(&self) -> Tile {
        if self.is_faint() {
            Tile::Item
        } else if self.marks().any(Piece::is_solid) {
            Tile::Block
        } else {
            Tile::Apple
        }
    }
}

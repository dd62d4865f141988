use crate::{Cell, Kind, Piece, Size};

const NOWHERE: u16 = u16::MAX;

/// Pieces, at most one to a cell. Finding the one on a cell and listing them all are both quick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    size: Size,
    pieces: Vec<(Cell, Piece)>,
    /// The index in `pieces` of each cell's piece.
    indices: Vec<u16>,
}

impl Layer {
    pub(super) fn new(size: Size) -> Self {
        Self { size, pieces: Vec::new(), indices: vec![NOWHERE; size.area()] }
    }

    pub fn get(&self, cell: Cell) -> Option<&Piece> {
        let position = self.size.contains(cell).then(|| self.indices[self.size.index_of(cell)])?;
        self.pieces.get(usize::from(position)).map(|(_, piece)| piece)
    }

    pub fn has(&self, cell: Cell, kind: &Kind) -> bool {
        self.get(cell).is_some_and(|piece| piece.is(kind))
    }

    /// Every piece, in no order that a rule may count on.
    pub fn all(&self) -> &[(Cell, Piece)] {
        &self.pieces
    }

    /// The matching pieces are copied, so that the caller can change the board as it goes through
    /// them.
    pub(crate) fn matching(&self, is_wanted: &dyn Fn(&Piece) -> bool) -> Vec<(Cell, Piece)> {
        self.pieces.iter().filter(|(_, piece)| is_wanted(piece)).copied().collect()
    }

    pub(super) fn set(&mut self, cell: Cell, piece: Option<Piece>) {
        let index = self.size.index_of(cell);
        let position = usize::from(self.indices[index]);
        match (self.pieces.get_mut(position), piece) {
            (Some((_, old)), Some(piece)) => *old = piece,
            (None, Some(piece)) => {
                self.indices[index] = self.pieces.len() as u16;
                self.pieces.push((cell, piece));
            }
            (Some(_), None) => {
                self.pieces.swap_remove(position);
                self.indices[index] = NOWHERE;
                if let Some(&(moved, _)) = self.pieces.get(position) {
                    self.indices[self.size.index_of(moved)] = position as u16;
                }
            }
            (None, None) => {}
        }
    }
}

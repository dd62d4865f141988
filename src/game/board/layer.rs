use crate::game::{Cell, Kind, Piece, Size};

const NOWHERE: u16 = u16::MAX;

/// Pieces, at most one to a cell. Finding the one on a cell and listing them all are both quick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    size: Size,
    pieces: Vec<(Cell, Piece)>,
    /// For each cell, its place in `pieces`.
    places: Vec<u16>,
}

impl Layer {
    pub(super) fn new(size: Size) -> Self {
        Self { size, pieces: Vec::new(), places: vec![NOWHERE; size.area()] }
    }

    pub fn get(&self, cell: Cell) -> Option<&Piece> {
        let place = self.size.contains(cell).then(|| self.places[self.size.index_of(cell)])?;
        self.pieces.get(usize::from(place)).map(|(_, piece)| piece)
    }

    pub fn has(&self, cell: Cell, kind: &Kind) -> bool {
        self.get(cell).is_some_and(|piece| piece.is(kind))
    }

    /// In no order that a rule may count on.
    pub fn all(&self) -> &[(Cell, Piece)] {
        &self.pieces
    }

    /// A list of its own, so that the board can be changed while it is gone through.
    pub fn such_that(&self, is_wanted: &dyn Fn(&Piece) -> bool) -> Vec<(Cell, Piece)> {
        self.pieces.iter().filter(|(_, piece)| is_wanted(piece)).copied().collect()
    }

    pub(super) fn set(&mut self, cell: Cell, piece: Option<Piece>) {
        let index = self.size.index_of(cell);
        let place = usize::from(self.places[index]);
        match (self.pieces.get_mut(place), piece) {
            (Some((_, old)), Some(piece)) => *old = piece,
            (None, Some(piece)) => {
                self.places[index] = self.pieces.len() as u16;
                self.pieces.push((cell, piece));
            }
            (Some(_), None) => {
                self.pieces.swap_remove(place);
                self.places[index] = NOWHERE;
                if let Some(&(moved, _)) = self.pieces.get(place) {
                    self.places[self.size.index_of(moved)] = place as u16;
                }
            }
            (None, None) => {}
        }
    }
}

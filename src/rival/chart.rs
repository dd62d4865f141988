//! The board's answers to "where does this step lead?", asked once a move and kept for its floods.

use crate::game::{Board, Cell, Direction, Exit, Interest};

/// A cell's place in row order.
pub(super) type Spot = u16;

/// Where a step that crashes leads.
pub(super) const NOWHERE: Spot = Spot::MAX;

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub cell: Cell,
    /// In the order of [`Direction::ALL`], bodies aside.
    pub exits: [Spot; 4],
    /// Its terrain may leave a head only one way on.
    pub steers: bool,
    /// It is best kept off, as an edge that is about to close is.
    pub is_shunned: bool,
}

pub(super) struct Chart(pub Vec<Place>);

impl Chart {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let place = |cell| Place {
            cell,
            exits: Direction::ALL.map(|way| {
                board.passage(cell, way).map_or(NOWHERE, |to| size.index_of(to) as Spot)
            }),
            steers: board.terrain().get(cell).is_some_and(|it| it.kind.exit != Exit::Any),
            is_shunned: is_shunned(board, cell),
        };
        Self(size.cells().map(place).collect())
    }
}

pub(super) fn is_shunned(board: &Board, cell: Cell) -> bool {
    board.items().get(cell).is_some_and(|item| item.kind.interest == Interest::Shunned)
}

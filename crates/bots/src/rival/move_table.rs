//! Where each move on the board leads. It is computed once, for all the flood fills of one choice.

use std::ops::Index;

use engine::{Board, Cell, Direction, Exit, Interest};

use crate::search::CellIndex;

/// The destination of a move that crashes.
pub(super) const NOWHERE: CellIndex = CellIndex::MAX;

#[derive(Clone, Copy)]
pub(super) struct CellInfo {
    pub cell: Cell,
    /// The destinations in the order of [`Direction::ALL`], ignoring bodies.
    pub exits: [CellIndex; 4],
    /// Whether the cell's terrain may force a head to leave in one direction.
    pub may_force_exit: bool,
    /// Whether the cell should be avoided, like an edge that is about to close.
    pub is_harmful: bool,
}

pub(super) struct MoveTable(Vec<CellInfo>);

impl MoveTable {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let info = |cell| CellInfo {
            cell,
            exits: Direction::ALL.map(|direction| {
                board.destination_from(cell, direction).map_or(NOWHERE, |to| size.index_of(to))
            }),
            may_force_exit: board
                .terrain()
                .get(cell)
                .is_some_and(|piece| piece.kind.exit != Exit::Any),
            is_harmful: is_harmful(board, cell),
        };
        Self(size.cells().map(info).collect())
    }
}

impl Index<CellIndex> for MoveTable {
    type Output = CellInfo;

    #[inline(always)]
    fn index(&self, index: CellIndex) -> &CellInfo {
        &self.0[index]
    }
}

pub(super) fn is_harmful(board: &Board, cell: Cell) -> bool {
    board.items().get(cell).is_some_and(|item| item.kind.interest == Interest::Avoided)
}

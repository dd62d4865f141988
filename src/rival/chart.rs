//! The board's answers to "where does this step lead?", asked once a move and kept for its floods.

use std::ops::Index;

use crate::autopilot::Spot;
use crate::game::{Board, Cell, Direction, Exit, Interest};

/// Where a step that crashes leads.
pub(super) const NOWHERE: Spot = Spot::MAX;

#[derive(Clone, Copy)]
pub(super) struct Site {
    pub cell: Cell,
    /// In the order of [`Direction::ALL`], bodies aside.
    pub exits: [Spot; 4],
    /// Its terrain may leave a head only one way on.
    pub steers: bool,
    /// It is best kept off, as an edge that is about to close is.
    pub is_shunned: bool,
}

pub(super) struct Chart(Vec<Site>);

impl Chart {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let site = |cell| Site {
            cell,
            exits: Direction::ALL
                .map(|way| board.passage(cell, way).map_or(NOWHERE, |to| size.index_of(to))),
            steers: board.terrain().get(cell).is_some_and(|it| it.kind.exit != Exit::Any),
            is_shunned: is_shunned(board, cell),
        };
        Self(size.cells().map(site).collect())
    }
}

impl Index<Spot> for Chart {
    type Output = Site;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &Site {
        &self.0[spot]
    }
}

pub(super) fn is_shunned(board: &Board, cell: Cell) -> bool {
    board.items().get(cell).is_some_and(|item| item.kind.interest == Interest::Shunned)
}

//! Where a crate can be pushed to.

use crate::board::{Columns, cells_in};
use crate::fairness::Reachability;
use crate::{Board, Cell, Direction, Size};

/// The fewest pushes that bring a crate to some cell, and the first of them.
#[derive(Clone, Copy)]
pub(crate) struct PushRoute {
    pushes: u16,
    pub first: Direction,
}

/// A breadth-first search from one crate after another. It goes only as far as it is asked about,
/// and what it learns of the board serves every crate, so no apple may move meanwhile.
pub(crate) struct PushSearch {
    pub reach: Reachability,
    size: Size,
    /// For each cell, a bit for each way that a crate can be pushed from it, once that is known.
    open_ways: Vec<Option<u8>>,
    routes: Vec<Option<PushRoute>>,
    /// The crate's cell, and then those that have been reached.
    queue: Vec<Cell>,
    done: usize,
}

impl PushSearch {
    pub fn new(board: &Board) -> Self {
        let (reach, size) = (Reachability::of(board), board.size());
        let (open_ways, routes) = (vec![None; size.area()], vec![None; size.area()]);
        Self { reach, size, open_ways, routes, queue: Vec::new(), done: 0 }
    }

    pub fn begin_at(&mut self, start: Cell) {
        while let Some(cell) = self.queue.pop() {
            self.routes[self.size.index_of(cell)] = None;
        }
        self.queue.push(start);
        self.done = 0;
    }

    pub fn route_to(&mut self, board: &Board, cell: Cell) -> Option<PushRoute> {
        let index = self.size.index_of(cell);
        while self.routes[index].is_none() && self.done < self.queue.len() {
            self.expand(board);
        }
        self.routes[index]
    }

    /// Every cell that is at most `pushes` away, and perhaps some others, in row order.
    pub fn cells_within(
        &mut self,
        board: &Board,
        pushes: u16,
    ) -> impl Iterator<Item = Cell> + use<> {
        while self.queue.get(self.done).is_some_and(|&cell| self.pushes_to(cell) < Some(pushes)) {
            self.expand(board);
        }
        let mut rows: Vec<Columns> = vec![0; self.size.rows.into()];
        self.queue.iter().for_each(|cell| rows[usize::from(cell.row)] |= 1 << cell.col);
        rows.into_iter().enumerate().flat_map(|(row, columns)| cells_in(row, columns))
    }

    /// The pushes to a cell that the search has come to.
    pub fn pushes_to(&self, cell: Cell) -> Option<u16> {
        self.routes[self.size.index_of(cell)].map(|route| route.pushes)
    }

    fn expand(&mut self, board: &Board) {
        let (cell, cols) = (self.queue[self.done], isize::from(self.size.cols));
        let index = self.size.index_of(cell);
        let so_far = self.routes[index];
        // A snake can push from where this crate was, which is true of no other.
        let is_beside_start = board.distance(cell, self.queue[0]) == 1;
        let known = self.open_ways[index].filter(|_| !is_beside_start);
        let ways = known.unwrap_or_else(|| self.ways_from(board, cell));
        if !is_beside_start {
            self.open_ways[index] = Some(ways);
        }
        for (&direction, offset) in Direction::ALL.iter().zip([-cols, 1, cols, -1]) {
            let next = index.wrapping_add_signed(offset);
            if ways & direction.bit() != 0 && self.routes[next].is_none() {
                let PushRoute { pushes, first } =
                    so_far.unwrap_or(PushRoute { pushes: 0, first: direction });
                self.routes[next] = Some(PushRoute { pushes: pushes + 1, first });
                self.queue.push(cell.shifted(direction.offset()));
            }
        }
        self.done += 1;
    }

    /// A bit for each way in which there is room for the crate ahead, and for a snake behind.
    fn ways_from(&self, board: &Board, cell: Cell) -> u8 {
        let is_open = |&direction: &Direction| {
            let can_push_from =
                |behind| behind == self.queue[0] || self.reach.can_leave(board, behind, direction);
            board.can_hold_apple(cell.shifted(direction.offset()))
                && board.neighbour(cell, direction.opposite()).is_some_and(can_push_from)
        };
        Direction::ALL.into_iter().filter(is_open).map(Direction::bit).sum()
    }
}

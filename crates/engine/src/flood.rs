//! Finds where a head can go, and go on from for ever, a whole row at a time. Snakes count as open
//! ground, because they move on.
//!
//! A crowded level asks once for every lock that it lays, so this has to be quick. Release builds
//! optimise for size, so the inner steps are inlined by force.

use crate::board::{Columns, cells_in};
use crate::{Board, Cell, Direction};

/// For each row and each direction, the cells that a head can enter going that way.
pub(crate) type Entries = Vec<[Columns; 4]>;

pub(crate) fn lasting_entries(board: &Board) -> Entries {
    let mut flood = Flood::new(board);
    for snake in board.snakes().iter().filter(|snake| !snake.is_mirrored) {
        let (head, mut entered) = (snake.head(), [0; 4]);
        entered[head.entered as usize] = 1 << head.cell.col;
        flood.spread(head.cell.row.into(), entered);
    }
    while let Some(row) = flood.next_changed_row() {
        flood.spread(row, flood.entries[row]);
    }
    flood.changed_rows = u64::MAX >> (u64::BITS - u32::from(board.size().rows));
    while let Some(row) = flood.next_changed_row() {
        flood.remove_dead_ends(row);
    }
    flood.entries
}

struct Flood<'a> {
    board: &'a Board,
    last_row: usize,
    last_col: u32,
    wraps: bool,
    /// The entries that nothing stops.
    open: Entries,
    entries: Entries,
    /// A bit for each row that must be looked at again.
    changed_rows: u64,
}

impl<'a> Flood<'a> {
    fn new(board: &'a Board) -> Self {
        let (rows, all) = (board.rows(), board.all_columns());
        let (last_row, last_col) = (rows.len() - 1, u32::from(board.size().cols) - 1);
        let has_image = board.snakes().iter().any(|snake| snake.is_mirrored);
        let entries = vec![[0; 4]; rows.len()];
        let mut open = entries.clone();
        for (row, open) in open.iter_mut().enumerate() {
            for (direction, open) in open.iter_mut().enumerate() {
                // What is faint now may be solid by the time that the apple is eaten.
                *open = all & !rows[row].stops[direction] & !rows[row].faint_terrain;
                if has_image {
                    let stops_image = rows[last_row - row].stops[turned(direction, 2)];
                    *open &= !(stops_image.reverse_bits() >> (Columns::BITS - 1 - last_col));
                }
            }
        }
        Self { board, last_row, last_col, wraps: board.wraps(), open, entries, changed_rows: 0 }
    }

    #[inline(always)]
    fn next_changed_row(&mut self) -> Option<usize> {
        let rows = self.changed_rows;
        self.changed_rows &= rows.wrapping_sub(1);
        if rows == 0 { None } else { Some(rows.trailing_zeros() as usize) }
    }

    /// Adds the entries that are one step on from those `entered` in `row`.
    fn spread(&mut self, row: usize, entered: [Columns; 4]) {
        let board = self.board;
        let forbids = &board.rows()[row].forbids;
        for &direction in &Direction::ALL {
            let way = direction as usize;
            let Some(next) = self.next_row(row, direction) else { continue };
            let (left, right) = (turned(way, 3), turned(way, 1));
            let leaving = entered[way] & !forbids[way][way]
                | entered[left] & !forbids[left][way]
                | entered[right] & !forbids[right][way];
            let arriving = self.shifted(leaving, way) & self.open[next][way];
            let lanes = arriving & board.rows()[next].lanes;
            self.add(next, way, arriving & !lanes);
            if lanes != 0 {
                for lane in cells_in(next, lanes) {
                    let other = self.other_lane(lane);
                    self.add(other.row.into(), way, 1 << other.col);
                }
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, row: usize, way: usize, columns: Columns) {
        let known = &mut self.entries[row][way];
        if columns & !*known != 0 {
            *known |= columns;
            self.changed_rows |= 1 << row;
        }
    }

    /// Removes the entries of `row` that lead to no other.
    fn remove_dead_ends(&mut self, row: usize) {
        let mut leads_on = [0; 4];
        for &direction in &Direction::ALL {
            let way = direction as usize;
            let Some(next) = self.next_row(row, direction) else { continue };
            let lanes = self.board.rows()[next].lanes;
            let mut lasting = self.entries[next][way] & !lanes;
            if lanes != 0 {
                for lane in cells_in(next, lanes) {
                    let other = self.other_lane(lane);
                    let entries = self.entries[usize::from(other.row)][way];
                    lasting |= (entries >> other.col & 1) << lane.col;
                }
            }
            leads_on[way] = self.shifted(lasting & self.open[next][way], turned(way, 2));
        }

        let (forbids, mut removed) = (&self.board.rows()[row].forbids, 0);
        for &direction in &Direction::ALL {
            let way = direction as usize;
            let (left, right) = (turned(way, 3), turned(way, 1));
            let lasting = leads_on[way] & !forbids[way][way]
                | leads_on[left] & !forbids[way][left]
                | leads_on[right] & !forbids[way][right];
            removed |= self.entries[row][way] & !lasting;
            self.entries[row][way] &= lasting;
        }
        if removed != 0 {
            for &direction in &[Direction::Up, Direction::Right, Direction::Down] {
                self.changed_rows |= self.next_row(row, direction).map_or(0, |row| 1 << row);
            }
        }
    }

    /// The row that a step from `row` ends in, or `None` at a wall.
    #[inline(always)]
    fn next_row(&self, row: usize, direction: Direction) -> Option<usize> {
        let (next, crosses_edge) = match direction {
            Direction::Up if row == 0 => (self.last_row, true),
            Direction::Up => (row - 1, false),
            Direction::Down if row == self.last_row => (0, true),
            Direction::Down => (row + 1, false),
            Direction::Left | Direction::Right => (row, false),
        };
        if crosses_edge && !self.wraps { None } else { Some(next) }
    }

    /// The columns that a step from `columns` ends in. It may also hold one past the last.
    #[inline(always)]
    fn shifted(&self, columns: Columns, way: usize) -> Columns {
        let wrapping = if self.wraps { columns } else { 0 };
        match Direction::ALL[way] {
            Direction::Right => columns << 1 | wrapping >> self.last_col,
            Direction::Left => columns >> 1 | (wrapping & 1) << self.last_col,
            Direction::Up | Direction::Down => columns,
        }
    }

    fn other_lane(&self, lane: Cell) -> Cell {
        self.board.terrain().get(lane).and_then(|piece| piece.other_lane(lane)).unwrap_or(lane)
    }
}

/// The index of the direction that is so many quarter turns clockwise of `way`.
#[inline(always)]
fn turned(way: usize, quarters: usize) -> usize {
    (way + quarters) % 4
}

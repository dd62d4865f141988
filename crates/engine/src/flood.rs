//! Finds where a head can go, and go on from for ever, a whole row at a time. Snakes count as open
//! ground, because they move on.
//!
//! A crowded level asks once for every lock that it lays, so this has to be quick. Release builds
//! optimise for size, so the inner steps are inlined by force.

use crate::Board;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::board::{Columns, Row};

/// For each row and each direction, the cells that a head can enter going that way.
pub(crate) type Entries = Vec<[Columns; 4]>;

pub(crate) fn lasting_entries(board: &Board) -> Entries {
    let (open, mut entries) = (open_entries(board), vec![[0; 4]; board.rows().len()]);
    let mut flood = Flood {
        rows: board.rows(),
        last_col: u32::from(board.size().cols) - 1,
        wraps: board.wraps(),
        open: &open,
        entries: &mut entries,
        changed_rows: 0,
    };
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
    entries
}

/// The entries that nothing stops, nor stops for a mirror's image.
fn open_entries(board: &Board) -> Entries {
    let (rows, all) = (board.rows(), board.all_columns());
    let has_image = board.snakes().iter().any(|snake| snake.is_mirrored);
    let mut open = vec![[0; 4]; rows.len()];
    for ((open, row), opposite) in open.iter_mut().zip(rows).zip(rows.iter().rev()) {
        for (way, open) in open.iter_mut().enumerate() {
            // What is faint now may be solid by the time that the apple is eaten.
            *open = all & !row.stops[way] & !row.faint_terrain;
            if has_image {
                *open &= !(opposite.stops[turned(way, 2)].reverse_bits() >> all.leading_zeros());
            }
        }
    }
    open
}

struct Flood<'a> {
    rows: &'a [Row],
    last_col: u32,
    wraps: bool,
    open: &'a [[Columns; 4]],
    entries: &'a mut [[Columns; 4]],
    /// A bit for each row that must be looked at again.
    changed_rows: u64,
}

impl Flood<'_> {
    #[inline(always)]
    fn next_changed_row(&mut self) -> Option<usize> {
        let rows = self.changed_rows;
        self.changed_rows &= rows.wrapping_sub(1);
        if rows == 0 { None } else { Some(rows.trailing_zeros() as usize) }
    }

    /// Adds the entries that are one step on from those `entered` in `row`.
    fn spread(&mut self, row: usize, entered: [Columns; 4]) {
        self.spread_toward(Up, row, entered);
        self.spread_toward(Right, row, entered);
        self.spread_toward(Down, row, entered);
        self.spread_toward(Left, row, entered);
    }

    #[inline(always)]
    fn spread_toward(&mut self, direction: Direction, row: usize, entered: [Columns; 4]) {
        let Some(next) = self.next_row(row, direction) else { return };
        let (way, forbids) = (direction as usize, &self.rows[row].forbids);
        let (left, right) = (turned(way, 3), turned(way, 1));
        let leaving = entered[way] & !forbids[way][way]
            | entered[left] & !forbids[left][way]
            | entered[right] & !forbids[right][way];
        let arriving = self.shifted(leaving, way) & self.open[next][way];
        let lanes = self.rows[next].lanes;
        self.add(next, way, arriving & !lanes[left] & !lanes[right]);
        if arriving & (lanes[left] | lanes[right]) != 0 {
            self.switch_lanes(next, way, arriving);
        }
    }

    /// Adds the entries of the heads that are `arriving` at gates, on the other lanes.
    fn switch_lanes(&mut self, row: usize, way: usize, arriving: Columns) {
        for &side in &[turned(way, 1), turned(way, 3)] {
            if let Some(other) = self.next_row(row, Direction::ALL[side]) {
                self.add(other, way, self.shifted(arriving & self.rows[row].lanes[side], side));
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
        let leads_on = [
            self.leading_on(Up, row),
            self.leading_on(Right, row),
            self.leading_on(Down, row),
            self.leading_on(Left, row),
        ];
        let (forbids, entries, mut removed) = (&self.rows[row].forbids, &mut self.entries[row], 0);
        for way in 0..4 {
            let (left, right) = (turned(way, 3), turned(way, 1));
            let lasting = leads_on[way] & !forbids[way][way]
                | leads_on[left] & !forbids[way][left]
                | leads_on[right] & !forbids[way][right];
            removed |= entries[way] & !lasting;
            entries[way] &= lasting;
        }
        if removed != 0 {
            let (above, below) = (self.next_row(row, Up), self.next_row(row, Down));
            self.changed_rows |= 1 << row | 1 << above.unwrap_or(row) | 1 << below.unwrap_or(row);
        }
    }

    /// The cells of `row` from which a step that way comes to an entry.
    #[inline(always)]
    fn leading_on(&self, direction: Direction, row: usize) -> Columns {
        let Some(next) = self.next_row(row, direction) else { return 0 };
        let way = direction as usize;
        let lanes = self.rows[next].lanes[turned(way, 1)] | self.rows[next].lanes[turned(way, 3)];
        let by_lanes = if lanes == 0 { 0 } else { self.lanes_leading_on(next, way) };
        let lasting = self.entries[next][way] & !lanes | by_lanes;
        self.shifted(lasting & self.open[next][way], turned(way, 2))
    }

    /// The lanes of `row` whose other lanes are entered going `way`.
    fn lanes_leading_on(&self, row: usize, way: usize) -> Columns {
        let mut lasting = 0;
        for &side in &[turned(way, 1), turned(way, 3)] {
            if let Some(other) = self.next_row(row, Direction::ALL[side]) {
                let beside = self.shifted(self.entries[other][way], turned(side, 2));
                lasting |= beside & self.rows[row].lanes[side];
            }
        }
        lasting
    }

    /// The row that a step from `row` ends in, or `None` at a wall.
    #[inline(always)]
    fn next_row(&self, row: usize, direction: Direction) -> Option<usize> {
        let last_row = self.rows.len() - 1;
        let (next, crosses_edge) = match direction {
            Up if row == 0 => (last_row, true),
            Up => (row - 1, false),
            Down if row == last_row => (0, true),
            Down => (row + 1, false),
            Left | Right => (row, false),
        };
        if crosses_edge && !self.wraps { None } else { Some(next) }
    }

    /// The columns that a step from `columns` ends in. It may also hold one past the last.
    #[inline(always)]
    fn shifted(&self, columns: Columns, way: usize) -> Columns {
        let wrapping = if self.wraps { columns } else { 0 };
        match Direction::ALL[way] {
            Right => columns << 1 | wrapping >> self.last_col,
            Left => columns >> 1 | (wrapping & 1) << self.last_col,
            Up | Down => columns,
        }
    }
}

/// The index of the direction that is so many quarter turns clockwise of `way`.
#[inline(always)]
fn turned(way: usize, quarters: usize) -> usize {
    (way + quarters) % 4
}

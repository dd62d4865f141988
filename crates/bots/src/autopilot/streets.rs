//! One-way streets, on which a snake cannot be trapped.
//!
//! The board is tiled with clockwise rings, and neighbouring rings are joined at a junction with
//! two entries and two exits. A snake that enters a junction has used at most one of the exits, so
//! it can always go on.
//!
//! ```text
//! a → b → e → f      b and h are the entries of a junction,
//! ↑   ↓   ↑   ↓      and c and e are its exits
//! d ← c ← h ← g
//! ```
//!
//! Rings are 2×2, but an odd side has one band of rings that are 3 wide. Where two such bands
//! cross, the middle of the 3×3 ring can stand in for its top left corner. Those two cells are the
//! alternates.

use engine::{Board, Impact, Maze, Size};

use super::tables;
use crate::search::CellIndex;

const UNTRACED: usize = usize::MAX;

/// The streets of one open board.
#[derive(Clone, Debug)]
pub(super) struct Streets {
    /// The exit along each cell's ring, then the one that leaves it, or the wall.
    pub exits: Vec<[CellIndex; 2]>,
    pub neighbours: Vec<[CellIndex; 4]>,
    /// The areas that the streets enclose on the right and on the left of each cell, numbered
    /// below twice the board's area. Exit 0 goes on along face 0, and exit 1 along face 1.
    pub faces: Vec<[usize; 2]>,
    /// The two cells that can stand in for each other. Both are the wall unless both sides are odd.
    pub alternates: [CellIndex; 2],
}

impl Streets {
    /// Whether every cell of `board` stays open, and every apple lies still.
    pub fn are_usable_on(board: &Board) -> bool {
        board.rules().maze == Maze::None && board.mechanics().impact == Impact::Light
    }

    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let wall = tables::wall(size);
        let mut streets = Self {
            exits: vec![[wall; 2]; wall],
            neighbours: tables::neighbours(board),
            faces: vec![[UNTRACED; 2]; wall],
            alternates: [wall; 2],
        };
        let mut top = 0;
        while top < size.rows.into() {
            let bottom = band_end(top, size.rows);
            let mut left = 0;
            while left < size.cols.into() {
                let right = band_end(left, size.cols);
                streets.add_ring(size, [top, bottom], [left, right]);
                left = right + 1;
            }
            top = bottom + 1;
        }
        streets.trace_faces(0);
        streets.trace_faces(1);
        streets
    }

    /// Whether `body`, from tail to head, follows the streets and does not end on both alternates.
    pub fn hold_snake(&self, body: &[CellIndex]) -> bool {
        let ends = [body[0], body[body.len() - 1]];
        let holds_both_alternates =
            ends == self.alternates || [ends[1], ends[0]] == self.alternates;
        !holds_both_alternates
            && (1..body.len()).all(|next| self.connect(body[next - 1], body[next]))
    }

    pub fn connect(&self, from: CellIndex, to: CellIndex) -> bool {
        let [along, across] = self.exits[from];
        to == along || to == across
    }

    /// Adds one ring, and its junctions with the rings to its right and below.
    fn add_ring(&mut self, size: Size, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) {
        let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
        let at = |row, col| row * cols + col;
        for col in left..right {
            self.exits[at(top, col)][0] = at(top, col + 1);
            self.exits[at(bottom, col + 1)][0] = at(bottom, col);
        }
        for row in top..bottom {
            self.exits[at(row, right)][0] = at(row + 1, right);
            self.exits[at(row + 1, left)][0] = at(row, left);
        }
        if right + 1 < cols {
            self.exits[at(bottom - 1, right)][1] = at(bottom - 1, right + 1);
            self.exits[at(bottom, right + 1)][1] = at(bottom, right);
        }
        if bottom + 1 < rows {
            self.exits[at(bottom, right)][1] = at(bottom + 1, right);
            self.exits[at(bottom + 1, right - 1)][1] = at(bottom, right - 1);
        }
        if bottom - top == 2 && right - left == 2 {
            let middle = at(top + 1, left + 1);
            self.exits[at(top + 1, left)][1] = middle;
            self.exits[middle][0] = at(top, left + 1);
            self.alternates = [at(top, left), middle];
        }
    }

    /// Always taking the same exit, where there is a choice, goes once round a face.
    fn trace_faces(&mut self, side: usize) {
        let wall = self.exits.len();
        for start in 0..wall {
            let mut index = start;
            while self.faces[index][side] == UNTRACED {
                self.faces[index][side] = 2 * start + side;
                let exits = self.exits[index];
                index = if exits[side] == wall { exits[0] } else { exits[side] };
            }
        }
    }
}

/// The last row or column of the band of rings that begins at `start`.
fn band_end(start: usize, side: u8) -> usize {
    let is_wide = side % 2 == 1 && start == usize::from(side / 4 * 2);
    start + 1 + usize::from(is_wide)
}

//! A flood fill that finds where heads can go, and which gets there first.

use engine::{Board, Direction, Seats};

use super::move_table::{MoveTable, NOWHERE};
use crate::search::{CellIndex, Move, Time, opening_times};

const ALL_DIRECTIONS: u8 = 0b1111;

/// A head's arrival on a cell.
#[derive(Clone, Copy)]
struct Claim {
    /// The snake's position in the board's list.
    snake: usize,
    index: CellIndex,
    direction: Direction,
    time: Time,
}

/// What a flood gives one snake.
#[derive(Clone, Copy)]
pub(super) struct Territory {
    pub cells: i32,
    /// The cells that the snake lacks to wait here until a body moves out of its way.
    pub shortfall: i32,
}

/// Spreads from heads a step at a time, and counts on tails moving away. A cell is taken by the
/// first head to arrive, and a tie goes to the strongest.
pub(super) struct Flood<'a> {
    table: &'a MoveTable,
    board: &'a Board,
    opens_at: Vec<Time>,
    /// For each cell, a bit for each direction of entry that is taken.
    taken: Vec<u8>,
    /// The claims so far, in order of time.
    claims: Vec<Claim>,
    /// For each snake, how many harmless cells it took.
    cells: [i32; Seats::MAX],
    /// For each snake, when the first of the bodies that stopped it will have gone.
    first_openings: [Time; Seats::MAX],
}

impl<'a> Flood<'a> {
    /// Floods from the first snake alone, beginning with `first`.
    pub fn alone(table: &'a MoveTable, board: &'a Board, first: Move) -> Self {
        Self::from_heads(table, board, 1).spread(Some(first), usize::MAX)
    }

    /// Floods from all the snakes, of which the first begins with `first`.
    pub fn race(table: &'a MoveTable, board: &'a Board, first: Move) -> Self {
        Self::from_heads(table, board, board.snakes().len()).spread(Some(first), usize::MAX)
    }

    /// Floods from all the snakes, until they have taken about `cells` cells.
    pub fn nearby(table: &'a MoveTable, board: &'a Board, cells: usize) -> Self {
        Self::from_heads(table, board, board.snakes().len()).spread(None, cells)
    }

    pub fn cells_taken(&self) -> usize {
        self.claims.len()
    }

    /// Each move that the first snake can make and when, the soonest first.
    pub fn moves(&self) -> impl Iterator<Item = (Move, Time)> {
        let own = self.claims.iter().filter(|claim| claim.snake == 0 && claim.time > 0);
        own.map(|&Claim { direction, index, time, .. }| {
            (Move { direction, cell: self.table[index].cell }, time)
        })
    }

    pub fn territory(&self, snake: usize) -> Territory {
        let wait =
            i32::from(self.first_openings[snake]).min(self.board.snakes()[snake].len() as i32);
        Territory { cells: self.cells[snake], shortfall: (wait - self.cells[snake]).max(0) }
    }

    fn from_heads(table: &'a MoveTable, board: &'a Board, snakes: usize) -> Self {
        let size = board.size();
        let strength = |snake: usize| board.snakes()[snake].strength();
        let mut claims: Vec<Claim> = Vec::with_capacity(size.area());
        // The strongest go first, and the first snake after its equals, so it never wins a tie.
        for snake in 0..snakes {
            let head = board.snakes()[snake].head();
            let position = claims.partition_point(|other| strength(other.snake) > strength(snake));
            let index = size.index_of(head.cell);
            claims.insert(position, Claim { snake, index, direction: head.entered, time: 0 });
        }
        let (opens_at, taken) = (opening_times(board), vec![0; size.area()]);
        let (cells, first_openings) = ([0; Seats::MAX], [Time::MAX; Seats::MAX]);
        Self { table, board, opens_at, taken, claims, cells, first_openings }
    }

    fn spread(mut self, first: Option<Move>, max_cells: usize) -> Self {
        let mut done = 0;
        while done < self.claims.len() && done < max_cells {
            let claim = self.claims[done];
            match first {
                Some(Move { direction, cell }) if claim.snake == 0 && claim.time == 0 => {
                    let index = self.board.size().index_of(cell);
                    self.take(Claim { index, direction, time: 1, ..claim });
                }
                _ => self.expand(claim),
            }
            done += 1;
        }
        self
    }

    /// Release builds optimise for size, so what runs for every cell is inlined by force.
    #[inline(always)]
    fn expand(&mut self, Claim { snake, index, direction: entered, time }: Claim) {
        let directions =
            self.only_exit(index, entered).map_or(!entered.opposite().bit(), Direction::bit);
        let exits = self.table[index].exits;
        for &direction in &Direction::ALL {
            let index = exits[direction as usize];
            if index == NOWHERE || directions & direction.bit() & !self.taken[index] == 0 {
                continue;
            }
            let opening = self.opens_at[index];
            if opening <= time + 1 {
                self.take(Claim { snake, index, direction, time: time + 1 });
            } else {
                self.first_openings[snake] = opening.min(self.first_openings[snake]);
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, claim: Claim) {
        let Claim { snake, index, direction, .. } = claim;
        // A cell that must be crossed straight can be claimed once in each direction.
        let is_straight = self.only_exit(index, direction) == Some(direction);
        self.taken[index] |= if is_straight { direction.bit() } else { ALL_DIRECTIONS };
        self.cells[snake] += i32::from(!self.table[index].is_harmful);
        self.claims.push(claim);
    }

    #[inline(always)]
    fn only_exit(&self, index: CellIndex, entered: Direction) -> Option<Direction> {
        let info = &self.table[index];
        if info.may_force_exit { self.board.only_exit(info.cell, entered) } else { None }
    }
}

//! Where heads can go, and who gets there first.

use super::chart::{Chart, NOWHERE};
use crate::autopilot::{Leg, Spot, Time, opening_times};
use crate::game::{Board, Direction, Seats};

const EVERY_WAY: u8 = 0b1111;

/// A head's coming to a cell.
#[derive(Clone, Copy)]
struct Claim {
    /// The snake's place in the board's list.
    snake: usize,
    spot: Spot,
    way: Direction,
    time: Time,
}

/// What a flood gives one snake.
#[derive(Clone, Copy)]
pub(super) struct Territory {
    pub cells: i32,
    /// By how many steps it is too small to wait in until a body makes way.
    pub shortfall: i32,
}

/// Spreads from heads a step at a time, and counts on tails moving away. A cell is taken by the
/// first to come, or by the strongest of them.
pub(super) struct Flood<'a> {
    chart: &'a Chart,
    board: &'a Board,
    opens: Vec<Time>,
    /// For each spot, a bit for each way of entering it that is taken.
    taken: Vec<u8>,
    /// In order of time.
    claims: Vec<Claim>,
    /// For each snake, the cells worth having that it took.
    cells: [i32; Seats::MOST],
    /// For each snake, when the first of the bodies that stopped it will have gone.
    doors: [Time; Seats::MOST],
}

impl<'a> Flood<'a> {
    /// The first snake by itself, beginning with `first`.
    pub fn alone(chart: &'a Chart, board: &'a Board, first: Leg) -> Self {
        Self::from_heads(chart, board, 1).spread(Some(first), usize::MAX)
    }

    /// All the snakes, of which the first begins with `first`.
    pub fn race(chart: &'a Chart, board: &'a Board, first: Leg) -> Self {
        Self::from_heads(chart, board, board.snakes().len()).spread(Some(first), usize::MAX)
    }

    /// All the snakes, until they have taken about that many cells.
    pub fn nearby(chart: &'a Chart, board: &'a Board, cells: usize) -> Self {
        Self::from_heads(chart, board, board.snakes().len()).spread(None, cells)
    }

    pub fn cells_taken(&self) -> usize {
        self.claims.len()
    }

    /// Each step that the first snake can take and when, the soonest first.
    pub fn legs(&self) -> impl Iterator<Item = (Leg, Time)> {
        let own = self.claims.iter().filter(|claim| claim.snake == 0 && claim.time > 0);
        own.map(|it| (Leg { way: it.way, cell: self.chart[it.spot].cell }, it.time))
    }

    pub fn territory(&self, snake: usize) -> Territory {
        let wait = i32::from(self.doors[snake]).min(self.board.snakes()[snake].len() as i32);
        Territory { cells: self.cells[snake], shortfall: (wait - self.cells[snake]).max(0) }
    }

    fn from_heads(chart: &'a Chart, board: &'a Board, snakes: usize) -> Self {
        let size = board.size();
        let strength = |snake: usize| board.snakes()[snake].strength();
        let mut claims: Vec<Claim> = Vec::with_capacity(size.area());
        // The strongest go first, and the first snake after its equals: it counts on no tie.
        for snake in 0..snakes {
            let head = board.snakes()[snake].head();
            let place = claims.partition_point(|other| strength(other.snake) > strength(snake));
            let spot = size.index_of(head.cell);
            claims.insert(place, Claim { snake, spot, way: head.entered, time: 0 });
        }
        let (opens, taken) = (opening_times(board), vec![0; size.area()]);
        let (cells, doors) = ([0; Seats::MOST], [Time::MAX; Seats::MOST]);
        Self { chart, board, opens, taken, claims, cells, doors }
    }

    fn spread(mut self, first: Option<Leg>, most_cells: usize) -> Self {
        let mut done = 0;
        while done < self.claims.len() && done < most_cells {
            let claim = self.claims[done];
            match first {
                Some(Leg { way, cell }) if claim.snake == 0 && claim.time == 0 => {
                    let spot = self.board.size().index_of(cell);
                    self.take(Claim { spot, way, time: 1, ..claim });
                }
                _ => self.go_on_from(claim),
            }
            done += 1;
        }
        self
    }

    /// Release builds optimise for size, so what runs for every cell is inlined by force.
    #[inline(always)]
    fn go_on_from(&mut self, Claim { snake, spot, way: entered, time }: Claim) {
        let ways = self.only_exit(spot, entered).map_or(!entered.opposite().bit(), Direction::bit);
        let exits = self.chart[spot].exits;
        for &way in &Direction::ALL {
            let spot = exits[way as usize];
            if spot == NOWHERE || ways & way.bit() & !self.taken[spot] == 0 {
                continue;
            }
            let opening = self.opens[spot];
            if opening <= time + 1 {
                self.take(Claim { snake, spot, way, time: time + 1 });
            } else {
                self.doors[snake] = opening.min(self.doors[snake]);
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, claim: Claim) {
        let Claim { snake, spot, way, .. } = claim;
        // What is crossed straight is another place for each way across.
        let is_straight = self.only_exit(spot, way) == Some(way);
        self.taken[spot] |= if is_straight { way.bit() } else { EVERY_WAY };
        self.cells[snake] += i32::from(!self.chart[spot].is_shunned);
        self.claims.push(claim);
    }

    #[inline(always)]
    fn only_exit(&self, spot: Spot, entered: Direction) -> Option<Direction> {
        let site = &self.chart[spot];
        if site.steers { self.board.only_exit(site.cell, entered) } else { None }
    }
}

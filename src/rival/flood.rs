//! Where heads can go, and who gets there first.

use super::chart::{Chart, NOWHERE, Spot};
use super::strides::Stride;
use crate::autopilot::{Time, opening_times};
use crate::game::{Board, Direction, Seats};

const EVERY_WAY: u8 = 0b1111;

/// A head's coming to a cell.
#[derive(Clone, Copy)]
struct Visit {
    /// The snake's place in the board's list.
    snake: u8,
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
    visits: Vec<Visit>,
    /// For each snake, the cells worth having that it took.
    cells: [i32; Seats::MOST],
    /// For each snake, when the first of the bodies that stopped it will have gone.
    doors: [Time; Seats::MOST],
}

impl<'a> Flood<'a> {
    /// The first snake by itself, beginning with `first`.
    pub fn alone(chart: &'a Chart, board: &'a Board, first: Stride) -> Self {
        Self::from_heads(chart, board, 1).spread(Some(first), usize::MAX)
    }

    /// All the snakes, of which the first begins with `first`.
    pub fn race(chart: &'a Chart, board: &'a Board, first: Stride) -> Self {
        Self::from_heads(chart, board, board.snakes().len()).spread(Some(first), usize::MAX)
    }

    /// All the snakes, until they have taken about that many cells.
    pub fn nearby(chart: &'a Chart, board: &'a Board, cells: usize) -> Self {
        Self::from_heads(chart, board, board.snakes().len()).spread(None, cells)
    }

    pub fn cells_taken(&self) -> usize {
        self.visits.len()
    }

    /// Each step that the first snake can take and when, the soonest first.
    pub fn strides(&self) -> impl Iterator<Item = (Stride, Time)> {
        let own = self.visits.iter().filter(|visit| visit.snake == 0 && visit.time > 0);
        own.map(|it| {
            (Stride { way: it.way, cell: self.chart.0[usize::from(it.spot)].cell }, it.time)
        })
    }

    pub fn territory(&self, snake: usize) -> Territory {
        let wait = i32::from(self.doors[snake]).min(self.board.snakes()[snake].len() as i32);
        Territory { cells: self.cells[snake], shortfall: (wait - self.cells[snake]).max(0) }
    }

    fn from_heads(chart: &'a Chart, board: &'a Board, snakes: usize) -> Self {
        let (size, strength) =
            (board.size(), |snake: u8| board.snakes()[usize::from(snake)].strength());
        let mut visits: Vec<Visit> = Vec::with_capacity(size.area());
        // The strongest go first, and the first snake after its equals: it counts on no tie.
        for snake in 0..snakes as u8 {
            let head = board.snakes()[usize::from(snake)].head();
            let place = visits.partition_point(|other| strength(other.snake) > strength(snake));
            let spot = size.index_of(head.cell) as Spot;
            visits.insert(place, Visit { snake, spot, way: head.entered, time: 0 });
        }
        let (opens, taken) = (opening_times(board), vec![0; size.area()]);
        let (cells, doors) = ([0; Seats::MOST], [Time::MAX; Seats::MOST]);
        Self { chart, board, opens, taken, visits, cells, doors }
    }

    fn spread(mut self, first: Option<Stride>, most_cells: usize) -> Self {
        let mut done = 0;
        while done < self.visits.len() && done < most_cells {
            let visit = self.visits[done];
            match first {
                Some(Stride { way, cell }) if visit.snake == 0 && visit.time == 0 => {
                    let spot = self.board.size().index_of(cell) as Spot;
                    self.take(Visit { spot, way, time: 1, ..visit });
                }
                _ => self.go_on_from(visit),
            }
            done += 1;
        }
        self
    }

    /// Release builds optimise for size, so what runs for every cell is inlined by force.
    #[inline(always)]
    fn go_on_from(&mut self, Visit { snake, spot, way: entered, time }: Visit) {
        let ways = self.only_exit(spot, entered).map_or(!bit(entered.opposite()), bit);
        let exits = self.chart.0[usize::from(spot)].exits;
        for &way in &Direction::ALL {
            let spot = exits[way as usize];
            if spot == NOWHERE || ways & bit(way) & !self.taken[usize::from(spot)] == 0 {
                continue;
            }
            let opening = self.opens[usize::from(spot)];
            if opening <= time + 1 {
                self.take(Visit { snake, spot, way, time: time + 1 });
            } else {
                self.doors[usize::from(snake)] = opening.min(self.doors[usize::from(snake)]);
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, visit: Visit) {
        let Visit { snake, spot, way, .. } = visit;
        // What is crossed straight is another place for each way across.
        let is_straight = self.only_exit(spot, way) == Some(way);
        self.taken[usize::from(spot)] |= if is_straight { bit(way) } else { EVERY_WAY };
        self.cells[usize::from(snake)] += i32::from(!self.chart.0[usize::from(spot)].is_shunned);
        self.visits.push(visit);
    }

    #[inline(always)]
    fn only_exit(&self, spot: Spot, entered: Direction) -> Option<Direction> {
        let place = &self.chart.0[usize::from(spot)];
        if place.steers { self.board.only_exit(place.cell, entered) } else { None }
    }
}

fn bit(way: Direction) -> u8 {
    1 << way as u8
}

//! Where new things may go without making the game impossible. Snakes count as open ground here,
//! because they move on.

use std::collections::VecDeque;

use super::{Apple, Board, Cell, Direction, Impact, Snake, Tile};

/// The places that the player's snake can come to and also go on from for ever.
pub(super) struct Reach<'a> {
    board: &'a Board,
    /// For each cell and each way of entering it. `None` where no place can be out of reach.
    is_viable: Option<Vec<bool>>,
}

impl<'a> Reach<'a> {
    pub fn of(board: &'a Board) -> Self {
        let is_needed =
            board.laws().impact == Impact::Heavy && board.snakes()[0].immunity != Snake::FOR_EVER;
        Self { board, is_viable: is_needed.then(|| viable_arrivals(board)) }
    }

    pub fn can_enter(&self, cell: Cell, way: Direction) -> bool {
        self.is_viable.as_ref().is_none_or(|all| all[arrival(self.board, cell, way)])
    }

    /// Whether the snake can be on `cell` and free to go `way` from it.
    pub fn can_leave(&self, cell: Cell, way: Direction) -> bool {
        [way, way.clockwise(), way.anticlockwise()].into_iter().any(|entered| {
            self.can_enter(cell, entered)
                && self.board.only_exit(cell, entered).is_none_or(|exit| exit == way)
        })
    }

    pub fn includes(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|way| self.can_enter(cell, way))
    }

    /// Whether `apple` could be eaten on `cell`, once it is no longer closed all round.
    pub fn suits(&self, apple: &Apple, cell: Cell) -> bool {
        let is_guarded = |way| apple.marks().any(|mark| mark.stops(way) && !mark.is_solid());
        apple.cells_from(cell).any(|cell| {
            Direction::ALL.into_iter().any(|way| self.can_enter(cell, way) && !is_guarded(way))
        })
    }

    /// Whether an apple that is on the board can be got at where it lies.
    pub fn serves(&self, apple: &Apple) -> bool {
        let is_beside = |cell| {
            let mut around =
                Direction::ALL.iter().filter_map(|&way| self.board.neighbour(cell, way));
            around.any(|next| self.includes(next))
        };
        match apple.tile() {
            Tile::Apple => self.suits(apple, apple.cell),
            Tile::Block => apple.cells().any(is_beside),
            _ => true,
        }
    }
}

/// Numbers the ways of being on a cell.
fn arrival(board: &Board, cell: Cell, way: Direction) -> usize {
    4 * board.size().index_of(cell) + way as usize
}

fn viable_arrivals(board: &Board) -> Vec<bool> {
    // One more arrival, which is never viable, stands for every crash.
    let crash = 4 * board.size().area();
    let mut is_viable = vec![false; crash + 1];
    let head = board.snakes()[0].head();
    let mut visits = vec![(head.cell, head.entered, [crash; 3])];
    let mut done = 0;
    while let Some(&(cell, entered, _)) = visits.get(done) {
        let only_exit = board.only_exit(cell, entered);
        let ways = [entered, entered.clockwise(), entered.anticlockwise()];
        for (slot, way) in ways.into_iter().enumerate() {
            if only_exit.is_none_or(|exit| exit == way)
                && let Ok(next) = board.joint_passage(cell, way)
                // What is faint now may be solid by the time that the apple is eaten.
                && board.terrain().get(next).is_none_or(|it| !it.kind.entry.is_closed_all_round())
            {
                visits[done].2[slot] = arrival(board, next, way);
                if !std::mem::replace(&mut is_viable[arrival(board, next, way)], true) {
                    visits.push((next, way, [crash; 3]));
                }
            }
        }
        done += 1;
    }
    // Dead ends are struck out from their far ends, so going backward needs few rounds.
    let mut has_struck = true;
    while std::mem::take(&mut has_struck) {
        for &(cell, entered, [a, b, c]) in visits.iter().rev() {
            if !(is_viable[a] || is_viable[b] || is_viable[c]) {
                has_struck |= std::mem::take(&mut is_viable[arrival(board, cell, entered)]);
            }
        }
    }
    is_viable
}

/// Whether something solid on `place` would be away from the heads, cut nothing off and make no
/// dead end.
pub(super) fn takes_obstacle(board: &Board, place: Cell) -> bool {
    board.is_bare(place)
        && !board.is_near_head(place)
        && exits(board, place, place).all(|cell| exits(board, cell, place).count() >= 2)
        && stays_connected(board, place)
}

/// Whether `place` is away from the heads, with level, open ground all round it.
pub(super) fn is_in_the_open(board: &Board, place: Cell) -> bool {
    let is_level = |cell| {
        board.size().contains(cell) && board.terrain().get(cell).is_none() && !board.is_walled(cell)
    };
    board.is_bare(place)
        && !board.is_near_head(place)
        && (0..9).all(|part| is_level(place.shifted((part / 3 - 1, part % 3 - 1))))
}

/// The neighbours of `cell` that would be open with an obstacle on `place`.
fn exits(board: &Board, cell: Cell, place: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| board.neighbour(cell, way))
        .filter(move |&next| next != place && !board.is_walled(next))
}

/// Whether the cells beside `place` could still reach each other.
fn stays_connected(board: &Board, place: Cell) -> bool {
    let size = board.size();
    let mut unreached: Vec<Cell> = exits(board, place, place).collect();
    let mut seen = vec![false; size.area()];
    let mut frontier = VecDeque::new();
    if let Some(first) = unreached.pop() {
        frontier.push_back(first);
    }
    while !unreached.is_empty()
        && let Some(cell) = frontier.pop_front()
    {
        unreached.retain(|&other| other != cell);
        for next in exits(board, cell, place) {
            if !std::mem::replace(&mut seen[size.index_of(next)], true) {
                frontier.push_back(next);
            }
        }
    }
    unreached.is_empty()
}

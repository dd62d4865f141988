//! Where new things may go without making the game impossible. Snakes count as open ground here,
//! because they move on.

use std::collections::VecDeque;

use super::{Apple, Board, Cell, Direction, Impact, Size, Snake, Tile};

/// The places that a seat's snake can come to and also go on from for ever.
pub(super) struct Reach {
    size: Size,
    /// For each cell, a bit for each such way of entering it. `None` where all are.
    entries: Option<Vec<u8>>,
}

impl Reach {
    pub fn of(board: &Board) -> Self {
        let is_needed =
            board.laws().impact == Impact::Heavy && board.snakes()[0].immunity != Snake::FOR_EVER;
        Self { size: board.size(), entries: is_needed.then(|| viable_entries(board)) }
    }

    pub fn can_enter(&self, cell: Cell, way: Direction) -> bool {
        self.entries.as_ref().is_none_or(|all| all[self.size.index_of(cell)] & way.bit() != 0)
    }

    /// Whether the snake can be on `cell` and free to go `way` from it.
    pub fn can_leave(&self, board: &Board, cell: Cell, way: Direction) -> bool {
        let leads_on = |entered| exits_after(board, cell, entered) & way.bit() != 0;
        Direction::ALL.into_iter().any(|entered| self.can_enter(cell, entered) && leads_on(entered))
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
    pub fn serves(&self, board: &Board, apple: &Apple) -> bool {
        let is_beside = |cell| {
            let mut around = Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way));
            around.any(|next| self.includes(next))
        };
        match apple.tile() {
            Tile::Apple => self.suits(apple, apple.cell),
            Tile::Block => apple.cells().any(is_beside),
            _ => true,
        }
    }
}

/// A bit for each way by which a head that `entered` `cell` may leave it.
fn exits_after(board: &Board, cell: Cell, entered: Direction) -> u8 {
    board.only_exit(cell, entered).map_or(!entered.opposite().bit(), Direction::bit)
}

fn viable_entries(board: &Board) -> Vec<u8> {
    let size = board.size();
    // One more cell, which is never entered, stands for every crash.
    let crash = size.area();
    let leads_to = |cell, way| match board.joint_passage(cell, way) {
        // What is faint now may be solid by the time that the apple is eaten.
        Ok(next) if !board.has_wall_in_waiting(next) => size.index_of(next),
        _ => crash,
    };
    let onward: Vec<(Cell, [usize; 4])> =
        size.cells().map(|cell| (cell, Direction::ALL.map(|way| leads_to(cell, way)))).collect();

    let mut entries = vec![0; crash + 1];
    let visit = |index: usize, way| (index, way, exits_after(board, onward[index].0, way));
    let heads = board.snakes().iter().filter(|snake| !snake.is_contrary).map(Snake::head);
    let mut visits = Vec::from_iter(heads.map(|it| visit(size.index_of(it.cell), it.entered)));
    let mut done = 0;
    while let Some(&(index, _, exits)) = visits.get(done) {
        for (way, next) in Direction::ALL.into_iter().zip(onward[index].1) {
            if next != crash && exits & way.bit() & !entries[next] != 0 {
                entries[next] |= way.bit();
                visits.push(visit(next, way));
            }
        }
        done += 1;
    }
    // Dead ends are struck out from their far ends, so going backward needs few rounds.
    let mut has_struck = true;
    while std::mem::take(&mut has_struck) {
        for &(index, entered, exits) in visits.iter().rev() {
            let mut ways = Direction::ALL.into_iter().zip(onward[index].1);
            if !ways.any(|(way, next)| exits & way.bit() & entries[next] != 0) {
                has_struck |= entries[index] & entered.bit() != 0;
                entries[index] &= !entered.bit();
            }
        }
    }
    entries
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

//! Where new things may go without making the game impossible. Snakes count as open ground here,
//! because they move on.

use std::collections::VecDeque;

use crate::flood::{self, Entries};
use crate::{Apple, Board, Cell, Direction, Entry, Impact, Piece, Snake, Tile};

/// The cells that a seat's snake can come to and then go on from for ever.
#[derive(Clone, PartialEq)]
pub(crate) struct Reachability {
    /// It is `None` when every entry will do.
    entries: Option<Entries>,
}

impl Reachability {
    pub fn of(board: &Board) -> Self {
        let is_needed = board.mechanics().impact == Impact::Heavy
            && board.snakes()[0].immunity != Snake::PERMANENT;
        Self { entries: is_needed.then(|| flood::lasting_entries(board)) }
    }

    pub fn can_enter(&self, cell: Cell, direction: Direction) -> bool {
        let Some(entries) = &self.entries else { return true };
        entries[usize::from(cell.row)][direction as usize] >> cell.col & 1 == 1
    }

    /// Whether the snake can be on `cell` and free to go `direction` from it.
    pub fn can_leave(&self, board: &Board, cell: Cell, direction: Direction) -> bool {
        let leads_on = |entered| exits_after(board, cell, entered) & direction.bit() != 0;
        Direction::ALL.into_iter().any(|entered| self.can_enter(cell, entered) && leads_on(entered))
    }

    pub fn includes(&self, cell: Cell) -> bool {
        let Some(entries) = &self.entries else { return true };
        let [up, right, down, left] = entries[usize::from(cell.row)];
        (up | right | down | left) >> cell.col & 1 == 1
    }

    /// Whether `apple` could be eaten on `cell`, once it is no longer solid.
    pub fn could_eat_at(&self, apple: &Apple, cell: Cell) -> bool {
        let is_guard = |mark: &&Piece| !mark.is_solid() && mark.kind.entry != Entry::Open;
        if !apple.is_big() && !apple.marks().any(|mark| is_guard(&mark)) {
            return self.includes(cell);
        }
        let is_guarded = |direction| apple.marks().filter(is_guard).any(|it| it.stops(direction));
        apple.cells_from(cell).any(|cell| {
            Direction::ALL
                .into_iter()
                .any(|direction| self.can_enter(cell, direction) && !is_guarded(direction))
        })
    }

    /// Whether a snake can reach an apple that is on the board.
    pub fn can_reach(&self, board: &Board, apple: &Apple) -> bool {
        let is_beside = |cell| {
            let mut around =
                Direction::ALL.iter().filter_map(|&direction| board.neighbour(cell, direction));
            around.any(|next| self.includes(next))
        };
        match apple.tile() {
            Tile::Apple => self.could_eat_at(apple, apple.cell),
            Tile::Block => apple.cells().any(is_beside),
            _ => true,
        }
    }
}

/// A bit for each direction in which a head that `entered` `cell` may leave it.
fn exits_after(board: &Board, cell: Cell, entered: Direction) -> u8 {
    board.only_exit(cell, entered).map_or(!entered.opposite().bit(), Direction::bit)
}

/// Whether something solid on `location` would be away from the heads, cut nothing off and make no
/// dead end.
pub(crate) fn can_place_obstacle(board: &Board, location: Cell) -> bool {
    board.is_vacant(location)
        && !board.is_near_head(location)
        && exits(board, location, location).all(|cell| exits(board, cell, location).count() >= 2)
        && stays_connected(board, location)
}

/// Whether `location` is away from the heads, with no terrain and nothing solid round it.
pub(crate) fn is_in_the_open(board: &Board, location: Cell) -> bool {
    board.is_vacant(location)
        && board.clear_columns(location.row.into()) >> location.col & 1 == 1
        && !board.is_near_head(location)
}

/// The neighbours of `cell` that would be open with something solid on `location`.
fn exits(board: &Board, cell: Cell, location: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL
        .into_iter()
        .filter_map(move |direction| board.neighbour(cell, direction))
        .filter(move |&next| next != location && !board.is_blocked(next))
}

/// Whether the cells beside `location` could still reach each other.
fn stays_connected(board: &Board, location: Cell) -> bool {
    let size = board.size();
    let mut unreached: Vec<Cell> = exits(board, location, location).collect();
    let mut seen = vec![false; size.area()];
    let mut frontier = VecDeque::new();
    if let Some(first) = unreached.pop() {
        frontier.push_back(first);
    }
    while !unreached.is_empty()
        && let Some(cell) = frontier.pop_front()
    {
        unreached.retain(|&other| other != cell);
        for next in exits(board, cell, location) {
            if !std::mem::replace(&mut seen[size.index_of(next)], true) {
                frontier.push_back(next);
            }
        }
    }
    unreached.is_empty()
}

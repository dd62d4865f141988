//! The bot to beat. Write your own over it: all that it needs is a [`choose`].
//!
//! It takes the shortest route to the nearest apple, unless that enters a space smaller than its
//! body, or a cell that a head at least as long can reach.

use std::cmp::Reverse;

use dragon_snake::{Board, Cell, Direction, Match, Tile};

pub fn choose(duel: &Match, seat: usize) -> Direction {
    let board = duel.board();
    let body: Vec<Cell> = duel.snake(seat).into_iter().flatten().collect();
    let steps = Direction::ALL.into_iter().filter_map(|direction| {
        let cell =
            board.neighbour(*body.first()?, direction).filter(|&cell| is_open(board, cell))?;
        Some((direction, cell))
    });
    let best = steps.max_by_key(|&(_, cell)| {
        let (space, steps_to_apple) = explore(board, cell);
        let is_safe = !is_contested(duel, seat, body.len(), cell);
        (space.min(body.len()), is_safe, Reverse(steps_to_apple.unwrap_or(usize::MAX)))
    });
    best.map_or(Direction::Up, |(direction, _)| direction)
}

fn is_open(board: &Board, cell: Cell) -> bool {
    !matches!(board.tile(cell), Tile::Snake | Tile::Block)
}

fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |direction| board.neighbour(cell, direction))
}

/// Whether the head of another snake of at least this `length` is next to `cell`.
fn is_contested(duel: &Match, seat: usize, length: usize, cell: Cell) -> bool {
    let others =
        (0..duel.seats()).filter(|&other| other != seat).filter_map(|other| duel.snake(other));
    let mut heads =
        others.filter(|snake| snake.len() >= length).filter_map(|mut cells| cells.next());
    heads.any(|head| neighbours(duel.board(), head).any(|next| next == cell))
}

/// How many cells can be reached from `start`, and the steps to the nearest apple among them.
fn explore(board: &Board, start: Cell) -> (usize, Option<usize>) {
    let size = board.size();
    let index_of =
        |cell: Cell| usize::from(cell.row) * usize::from(size.cols) + usize::from(cell.col);
    let mut is_seen = vec![false; size.area()];
    is_seen[index_of(start)] = true;
    let (mut reached, mut done) = (vec![(start, 0)], 0);
    while let Some(&(cell, steps)) = reached.get(done) {
        for next in neighbours(board, cell).filter(|&next| is_open(board, next)) {
            if !std::mem::replace(&mut is_seen[index_of(next)], true) {
                reached.push((next, steps + 1));
            }
        }
        done += 1;
    }
    let apple = reached.iter().find(|(cell, _)| board.tile(*cell) == Tile::Apple);
    (reached.len(), apple.map(|(_, steps)| *steps))
}

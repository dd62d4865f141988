use std::collections::VecDeque;

use crate::game::twist::Hooks;
use crate::game::world::World;
use crate::game::{Board, Cell, Direction, Tile, Twist};

pub const TWIST: Twist = Twist::new::<Blocks>("blocks", "Every second apple adds a block.");

#[derive(Clone, Default)]
struct Blocks;

impl Hooks for Blocks {
    fn after_step(&mut self, world: &mut World) {
        if !world.just_ate_every(2) {
            return;
        }
        let board = &world.board;
        let fits = |cell| is_fair_place(board, cell);
        if let Some(cell) = world.dice("blocks", world.apples_eaten).cell(board.size(), &fits) {
            world.board.put(cell, Tile::Block);
        }
    }
}

fn is_fair_place(board: &Board, block: Cell) -> bool {
    board.tile(block) == Tile::Free
        && !board.is_near_head(block)
        && exits(board, block, block).all(|cell| exits(board, cell, block).count() >= 2)
        && stays_connected(board, block)
}

/// The neighbours of `cell` that would be open with a block on `block`.
/// The snake counts as open, because it moves on.
fn exits(board: &Board, cell: Cell, block: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| board.neighbour(cell, way))
        .filter(move |&next| next != block && board.tile(next) != Tile::Block)
}

/// Whether the cells beside `block` could still reach each other.
fn stays_connected(board: &Board, block: Cell) -> bool {
    let size = board.size();
    let mut unreached: Vec<Cell> = exits(board, block, block).collect();
    let mut seen = vec![false; size.area()];
    let mut frontier = VecDeque::new();
    if let Some(first) = unreached.pop() {
        frontier.push_back(first);
    }
    while !unreached.is_empty()
        && let Some(cell) = frontier.pop_front()
    {
        unreached.retain(|&other| other != cell);
        for next in exits(board, cell, block) {
            if !std::mem::replace(&mut seen[size.index_of(next)], true) {
                frontier.push_back(next);
            }
        }
    }
    unreached.is_empty()
}

#[cfg(test)]
mod tests {
    use super::is_fair_place;
    use crate::game::testing::{cells_of, check, feed, game_with, pictured};
    use crate::game::{Cell, Tile};

    #[test]
    fn every_second_apple_adds_one() {
        let mut game = game_with("blocks");
        let counts = [(); 6].map(|()| {
            feed(&mut game, 1);
            cells_of(&game, Tile::Block).len()
        });
        assert_eq!(counts, [0, 1, 1, 2, 2, 3]);
    }

    #[test]
    fn none_is_added_where_every_cell_would_cut_the_way() {
        check(
            "blocks",
            "RR",
            "
            H A A . . . . . . A   →   o o H . . . . . . A",
        );
    }

    #[test]
    fn a_block_keeps_away_from_the_head_dead_ends_and_bridges() {
        let game = pictured(
            "blocks",
            "
            H . . . . . # . .
            . . . . . . . . .
            . . . . . . # . .",
        );
        let is_fair = |row, col| is_fair_place(game.board(), Cell::new(row, col));
        assert!(is_fair(2, 3));
        assert!(!is_fair(0, 3), "three steps from the head");
        assert!(!is_fair(0, 4), "leaves (0, 5) one exit");
        assert!(!is_fair(1, 6), "cuts the right side off");
    }

    #[test]
    fn nearness_to_the_head_counts_wraps() {
        let picture = "
            . . . . . . . . . .
            H . . . . . . . . .
            . . . . . . . . . .";
        assert!(is_fair_place(pictured("blocks", picture).board(), Cell::new(1, 7)));
        assert!(!is_fair_place(pictured("blocks,wrap", picture).board(), Cell::new(1, 7)));
    }
}

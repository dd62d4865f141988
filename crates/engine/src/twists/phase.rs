//! Each apple swaps two dimensions, which players call worlds. What is in the other one is faint.

use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Board, Entry, Event, Kind, Piece, Twist};

pub static TWIST: Twist = Twist { can_pass_walls: true, ..Twist::new("phase", &TwoDimensions) };

/// Every apple has this mark, which is faint while the apple is in the other dimension.
pub static DIMENSION: Kind = Kind::new("dimension");

pub(crate) static SWAPPED: Event = Event::spoken("dimensions_swapped");

struct TwoDimensions;

impl Hooks for TwoDimensions {
    fn after_eating(&self, context: &mut HookContext, _: usize, _: &Apple) {
        let board = &mut context.board;
        for index in 0..board.snakes().len() {
            board.set_faint(index, &|position, segment| position > 0 && !segment.is_faint);
        }
        let swaps = |piece: &Piece| piece.kind.entry == Entry::Solid && !piece.kind.is_wall();
        for (cell, wall) in board.terrain().matching(&swaps) {
            board.set_terrain(cell, Some(Piece { is_faint: !wall.is_faint, ..wall }));
        }
        swap_apples(board);
        context.report(&SWAPPED);
    }

    fn batches_wanted(&self, _: &HookContext, wanted: usize) -> usize {
        2 * wanted
    }

    /// A batch goes to the dimension that has fewer apples.
    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        let apples = context.board.apples();
        let is_faint = match apples.last() {
            Some(last) if !apples.len().is_multiple_of(context.board.mechanics().batch_size) => {
                last.is_faint()
            }
            _ => 2 * context.board.faint_apples() < apples.len(),
        };
        apple.add_mark(Piece { is_faint, ..DIMENSION.piece() });
    }

    /// With no apple in this dimension, there would be no way into the other.
    fn after_step(&self, context: &mut HookContext) {
        if context.board.faint_apples() == context.board.apples().len() {
            swap_apples(&mut context.board);
        }
    }
}

fn swap_apples(board: &mut Board) {
    for mut apple in board.apples().to_vec() {
        apple.replace_mark(Piece { is_faint: !apple.is_faint(), ..DIMENSION.piece() });
        board.update_apple(apple);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::legends::phase as legend;
    use crate::testing::{feed, game_with};

    #[test]
    fn an_apple_swaps_the_body_the_blocks_and_the_other_apples() {
        legend().check("phase", "R", "o o H P . # + p   →   : : : H . + # P");
    }

    #[test]
    fn what_is_in_the_other_context_is_crossed() {
        let game = legend().check("phase", "RRRR", "o H + p . . P   →   . . + p o H P");
        assert_eq!(game.score(), 1);
        legend().check(
            "phase",
            "LUU",
            "
            . . . . . p   →   . . . H . P
            o o o o o .       . . : o : .
            . . . P H .       . . . o : .",
        );
    }

    #[test]
    fn the_next_apple_brings_the_old_body_back() {
        legend().check("phase", "RRR", "o o o H P . p P p   →   . o o o : : H P p");
    }

    #[test]
    fn each_context_always_has_an_apple() {
        let mut game = game_with("phase");
        for _ in 0..5 {
            let faint: Vec<bool> = game.board().apples().iter().map(Apple::is_faint).collect();
            assert_eq!(faint, [false, true]);
            feed(&mut game, 1);
        }
    }
}

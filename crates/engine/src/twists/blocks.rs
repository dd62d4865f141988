use crate::context::HookContext;
use crate::fairness::can_place_obstacle;
use crate::hooks::Hooks;
use crate::{BLOCK, Impact, Twist};

pub static TWIST: Twist = Twist { impact: Impact::Moderate, ..Twist::new("blocks", &Blocks) };

struct Blocks;

impl Hooks for Blocks {
    fn after_step(&self, context: &mut HookContext) {
        let fits = |cell| can_place_obstacle(&context.board, cell);
        if context.just_ate_every(2)
            && let Some(cell) = context.random_cell("blocks", context.board.apples_eaten(), &fits)
        {
            context.board.set_terrain(cell, Some(BLOCK.piece()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::can_place_obstacle;
    use crate::testing::{cells_of, check, feed, game_with, pictured};
    use crate::{Cell, Tile};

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
        let is_fair = |row, col| can_place_obstacle(game.board(), Cell::new(row, col));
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
        assert!(can_place_obstacle(pictured("blocks", picture).board(), Cell::new(1, 7)));
        assert!(!can_place_obstacle(pictured("blocks,wrap", picture).board(), Cell::new(1, 7)));
    }
}

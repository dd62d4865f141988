use super::portal;
use crate::hooks::Hooks;
use crate::spawn::Spawn;
use crate::{Board, Cell, Entry, Kind, Size, Snake, Twist};

pub static TWIST: Twist = Twist {
    conflicts: &[&portal::TWIST],
    is_solo_only: true,
    can_pass_walls: true,
    ..Twist::new("mirror", &Mirror)
};

/// The pivot stands on a centre cell, which the two heads could only ever enter together.
pub static PIVOT: Kind = Kind { entry: Entry::Solid, ..Kind::new("pivot") };

/// This ornament tells the mirror image from the player's own snake, even with no colour.
pub static CREST: Kind = Kind::new("crest");

struct Mirror;

impl Hooks for Mirror {
    fn adjust_spawns(&self, size: Size, are_drawn: bool, _: usize, spawns: &mut Vec<Spawn>) {
        // From the middle, a snake would start on top of its image.
        let aside = Cell::new(size.rows * 2 / 3, size.cols * 2 / 3);
        let own = Spawn { head: if are_drawn { spawns[0].head } else { aside }, ..spawns[0] };
        let (heading, body_side) = (own.heading.opposite(), own.body_side.opposite());
        *spawns = vec![own, Spawn { head: size.opposite(own.head), heading, body_side, ..own }];
    }

    fn prepare(&self, board: &mut Board) {
        // A maze may have cut one body shorter than the other.
        let length = board.snakes().iter().map(Snake::len).min().unwrap_or(1);
        (0..2).for_each(|index| board.cut(index, length));
        let image = &mut board.snakes_mut()[1];
        image.is_mirrored = true;
        image.set_ornament(&CREST, true);

        let centre = Cell::new(board.size().rows / 2, board.size().cols / 2);
        if board.size().opposite(centre) == centre {
            board.set_terrain(centre, None);
            board.set_item(centre, Some(PIVOT.piece()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;
    use crate::testing::{cells_with, check, game_with};

    #[test]
    fn the_image_goes_the_opposite_way_and_both_grow_when_either_eats() {
        let game = check(
            "mirror",
            "RD",
            "
            o H . . . .   →   . o o . . .
            . . . . . .       . . H . . .
            . . . . . .       . . . h . .
            . . . A h o       . . . o o .",
        );
        assert_eq!(game.score(), 2);
    }

    #[test]
    fn a_crash_of_the_image_ends_the_game() {
        let game = check(
            "mirror",
            "R",
            "
            o H . . . .   →   o X . . . .
            . . . # h o       . . . # h o",
        );
        assert_eq!(
            (game.outcome(), game.crash_cell()),
            (Some(Outcome::HitBlock), Some(Cell::new(1, 3)))
        );
    }

    #[test]
    fn lone_heads_cannot_swap_places() {
        check("mirror", "R", ". H h .   →   . X h .");
    }

    #[test]
    fn each_may_follow_the_tail_of_the_other() {
        check(
            "mirror",
            "D",
            "
            o H   →   h o
            h o       o H",
        );
    }

    #[test]
    fn they_start_apart_with_a_pivot_on_the_centre() {
        let game = game_with("mirror");
        let heads: Vec<Cell> =
            game.board().snakes().iter().map(|snake| snake.head().cell).collect();
        assert_eq!(heads, [Cell::new(10, 10), Cell::new(4, 4)]);
        assert_eq!(cells_with(&game, &PIVOT), [Cell::new(7, 7)]);
    }
}

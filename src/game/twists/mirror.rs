use super::portal;
use super::prelude::*;
use crate::game::spawn::Spawn;

pub static TWIST: Twist = Twist {
    clashes: &[(&portal::TWIST, "a portal would take one snake out of the mirror.")],
    solo_only: Some("in a match, each seat steers one snake."),
    opens_ways: true,
    demo: (0, "RRUUUULLLLLLLLDDDDRRRRRRRRRDDLLLUUUUUURRDDDDDDLLLLLLLL"),
    ..Twist::new(
        "mirror",
        "A second snake mirrors yours. Both eat, and neither may crash.",
        &Mirror,
    )
};

/// Stands on a centre cell, which the two heads could only ever enter together.
pub static PIVOT: Kind = Kind {
    class: "pivot",
    name: "pivot",
    entry: Entry::Solid,
    epitaph: "You hit the pivot of the mirror.",
    art: &[
        fill(Paint::Portal, "M0-10 10 0 0 10-10 0z"),
        line(Paint::Board, 2, "M-4 1 1-4M-1 4 4-1"),
    ],
    shape: &[
        solid(Paint::Portal, [0, 8, 0], [42, 8, 42], 8),
        solid(Paint::Portal, [0, 50, 0], [16, 46, 16], 6),
    ],
    ..Kind::PLAIN
};

/// Tells the image from the player's own snake, even with no colour.
static CREST: Kind = Kind {
    art: &[line(Paint::Portal, 2, "M0-14 14 0 0 14-14 0z")],
    shape: &[solid(Paint::Portal, [0, 100, 6], [13, 20, 13], 4)],
    ..Kind::PLAIN
};

struct Mirror;

impl Hooks for Mirror {
    fn arrange(&self, size: Size, are_drawn: bool, spawns: &mut Vec<Spawn>) {
        // From the middle, a snake would start on top of its image.
        let aside = Cell::new(size.rows * 2 / 3, size.cols * 2 / 3);
        let own = Spawn { head: if are_drawn { spawns[0].head } else { aside }, ..spawns[0] };
        let (heading, body_side) = (own.heading.opposite(), own.body_side.opposite());
        *spawns = vec![own, Spawn { head: size.opposite(own.head), heading, body_side, ..own }];
    }

    fn prepare(&self, board: &mut Board) {
        // A maze may have cut one body shorter than the other.
        let length = board.snakes().iter().map(Snake::len).min().unwrap_or(1);
        (0..2).for_each(|which| board.cut(which, length));
        let image = &mut board.snakes_mut()[1];
        image.is_contrary = true;
        image.wear(&CREST, true);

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
    use crate::game::testing::{check, game_with, places_of};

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
        let heads: Vec<Cell> = game.board().snakes().iter().map(|it| it.head().cell).collect();
        assert_eq!(heads, [Cell::new(10, 10), Cell::new(4, 4)]);
        assert_eq!(places_of(&game, &PIVOT), [Cell::new(7, 7)]);
    }
}

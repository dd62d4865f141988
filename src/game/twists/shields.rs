use super::flying;
use super::prelude::*;

pub static TWIST: Twist = Twist {
    clashes: &[(&flying::TWIST, "shields would fly into the snake with no warning.")],
    demo: (426, "RDDDRRRULLLLUUUUUURRRDDDDDDLLLLLLUURRRRRRDDDLLLLLUUUUR"),
    ..Twist::new("shields", "Apples wear armour on up to three sides. Find the way in.", &Shields)
};

pub static SHIELD: Kind = Kind {
    name: "shield",
    entry: Entry::Guarded,
    epitaph: "You hit an apple's shield.",
    art: &[
        line(Paint::Board, 6, "M-9-10H9"),
        line(Paint::Steel, 4, "M-9-10H9"),
        fill(Paint::Steel, "M-4-11 0-16 4-11z"),
    ],
    shape: &[
        solid(Paint::Steel, [0, 34, -47], [48, 36, 6], 5),
        ball(Paint::Steel, [0, 38, -54], 13),
    ],
    ..Kind::PLAIN
};

struct Shields;

impl Hooks for Shields {
    fn shape_apple(&self, state: &State, apple: &mut Apple) {
        let mut dice = state.dice("shields", apple.number);
        let open = dice.pick(&Direction::ALL);
        for side in Direction::ALL {
            if side != open && dice.below(3) > 0 {
                apple.add_mark(SHIELD.piece().facing(side));
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph, Legend, feed, game_with};

    /// `[` is an apple with a shield on its left.
    pub fn legend() -> Legend {
        Legend(vec![("[", Glyph::Apple(SHIELD.piece().facing(Direction::Left), None))])
    }

    #[test]
    fn entering_by_a_shield_is_a_crash() {
        let game = legend().check("shields", "R", "o H [ .   →   o X [ .");
        assert_eq!(words::ending(&game), Some("You hit an apple's shield."));
    }

    #[test]
    fn an_open_side_is_a_way_in_and_any_side_a_way_out() {
        legend().check(
            "shields",
            "RDL",
            "
            o H .   →   . . o
            . . [       . H o",
        );
    }

    #[test]
    fn the_armoured_sides_are_spoken() {
        let game = legend().pictured("shields", "o H . [");
        assert!(
            words::situation(&game, Direction::Right)
                .starts_with("Apple 2 right, shield left. Facing right, shield in 2.")
        );
    }

    #[test]
    fn apples_have_up_to_three_and_keep_their_distance() {
        let (mut game, mut most) = (game_with("shields"), 0);
        for _ in 0..60 {
            let (board, apple) = (game.board(), game.board().apples()[0]);
            assert!(!apple.is_dangerous() || board.distance(board.head(), apple.cell) > 3);
            most = most.max(apple.marks().count());
            feed(&mut game, 1);
        }
        assert_eq!(most, 3);
    }
}

use super::prelude::*;
use super::{dice, harvest, phase};

pub static TWIST: Twist = Twist {
    order: Order::Late,
    clashes: &[
        (&harvest::TWIST, "tally and harvest each decide how many apples are out."),
        (&dice::TWIST, "tally and dice each decide how many apples are out."),
        (&phase::TWIST, "tally and phase each decide which apple is next."),
    ],
    demo: (385, "RRDRRUUULLLLDDDRRRUUULLLLLDDLUULDDDDDRRRUUUURRRRRDLLLL"),
    ..Twist::new("tally", "Five numbered apples, to be eaten in order.", &Tally)
};

/// It is faint until its turn.
pub static NUMBER: Kind = Kind { name: "number", label: Label::Count(Paint::Bonus), ..Kind::PLAIN };

const APPLES_PER_ROUND: usize = 5;

struct Tally;

impl Hooks for Tally {
    fn after_eating(&self, state: &mut State, _: usize, _: &Apple) {
        let apples = state.board.apples().to_vec();
        let next = apples.iter().filter_map(|apple| Some(apple.mark(&NUMBER)?.value)).min();
        for mut apple in apples {
            if let Some(number) = apple.mark(&NUMBER).filter(|number| Some(number.value) == next) {
                apple.replace_mark(Piece { is_faint: false, ..number });
                state.board.update_apple(apple);
            }
        }
    }

    fn servings(&self, state: &State, _: usize) -> usize {
        if state.board.apples().is_empty() { APPLES_PER_ROUND } else { 0 }
    }

    fn shape_apple(&self, state: &State, apple: &mut Apple) {
        let number = 1 + state.board.apples().len() / state.board.laws().serving;
        apple.add_mark(Piece { is_faint: number > 1, ..NUMBER.piece().valued(number as u8) });
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph, Legend, feed, game_with};

    /// Digits can be eaten, and `b` and `c` are 2 and 3 before their turn.
    pub fn legend() -> Legend {
        let number = |value, is_faint| {
            Glyph::Apple(Piece { is_faint, ..NUMBER.piece().valued(value) }, None)
        };
        Legend(vec![
            ("1", number(1, false)),
            ("2", number(2, false)),
            ("b", number(2, true)),
            ("c", number(3, true)),
        ])
    }

    #[test]
    fn later_apples_are_passed_over_and_ripen_in_turn() {
        legend().check(
            "tally",
            "RRRR",
            "
            H b c . 1 .   →   . 2 c o H .
            . . . . . .       . . . . . .",
        );
    }

    #[test]
    fn the_tail_does_not_make_way_for_a_head_that_eats_under_it() {
        let mut game = legend().pictured("tally", "o H\no o");
        let mut apple = Apple::plain(7);
        apple.cell = game.board().tail();
        let way = Direction::ALL.into_iter().find(|&way| game.board().is_safe(way)).unwrap();
        game.state.board.add_apple(apple);
        assert!(!game.board().is_safe(way));
    }

    #[test]
    fn five_more_come_after_the_fifth() {
        let mut game = game_with("tally");
        let counts = [0, 4, 1].map(|apples| {
            feed(&mut game, apples);
            game.board().apples().len()
        });
        assert_eq!(counts, [5, 1, 5]);
    }
}

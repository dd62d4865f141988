use super::{dice, harvest, phase};
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::twist::Order;
use crate::{Apple, Kind, Label, Piece, Twist};

pub static TWIST: Twist = Twist {
    order: Order::Late,
    conflicts: &[&harvest::TWIST, &dice::TWIST, &phase::TWIST],
    ..Twist::new("tally", &Tally)
};

/// An apple's number is faint until that apple is the next to be eaten.
pub static NUMBER: Kind = Kind { label: Label::Count, ..Kind::new("number") };

const APPLES_PER_SET: usize = 5;

struct Tally;

impl Hooks for Tally {
    fn after_eating(&self, context: &mut HookContext, _: usize, _: &Apple) {
        let apples = context.board.apples().to_vec();
        let next = apples.iter().filter_map(|apple| Some(apple.mark(&NUMBER)?.value)).min();
        for mut apple in apples {
            if let Some(number) = apple.mark(&NUMBER).filter(|number| Some(number.value) == next) {
                apple.replace_mark(Piece { is_faint: false, ..number });
                context.board.update_apple(apple);
            }
        }
    }

    fn batches_wanted(&self, context: &HookContext, _: usize) -> usize {
        if context.board.apples().is_empty() { APPLES_PER_SET } else { 0 }
    }

    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        let number = 1 + context.board.apples().len() / context.board.mechanics().batch_size;
        apple.add_mark(Piece { is_faint: number > 1, ..NUMBER.piece().with_value(number as u8) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;
    use crate::testing::legends::tally as legend;
    use crate::testing::{feed, game_with};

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
        let direction =
            Direction::ALL.into_iter().find(|&direction| game.board().is_safe(direction)).unwrap();
        game.context.board.add_apple(apple);
        assert!(!game.board().is_safe(direction));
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

use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::twist::Order;
use crate::{Apple, BannerKind, Event, Impact, Twist};

pub static TWIST: Twist =
    Twist { impact: Impact::Light, order: Order::Late, ..Twist::new("harvest", &Harvest) };

pub(crate) static BURST: Event = Event::with_banner(BannerKind::Prize, "harvest_started");

const HARVEST_APPLES: usize = 24;

struct Harvest;

impl Hooks for Harvest {
    fn after_eating(&self, context: &mut HookContext, _: usize, _: &Apple) {
        if context.board.apples_eaten() == context.meals {
            context.report(&BURST);
        }
    }

    fn batches_wanted(&self, context: &HookContext, wanted: usize) -> usize {
        if context.board.apples_eaten() == 0 {
            wanted
        } else {
            HARVEST_APPLES / context.board.mechanics().batch_size
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{check, feed, game_with};

    #[test]
    fn one_apple_becomes_twenty_four_which_are_topped_up() {
        let mut game = game_with("harvest");
        let counts = [0, 1, 5].map(|apples| {
            feed(&mut game, apples);
            game.board().apples().len()
        });
        assert_eq!(counts, [1, 24, 24]);
    }

    #[test]
    fn a_small_board_gets_as_many_as_fit() {
        let game = check(
            "harvest",
            "R",
            "
            H A . .   →   o H . .
            . . . #       . . . #",
        );
        assert_eq!(game.board().apples().len(), 5);
        assert_eq!(game.last_step().highlight(), Some(&super::BURST));
    }
}

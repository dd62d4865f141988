use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    order: Order::Late,
    demo: (305, "RRRRDDDLLULLUULDDLLLDRRRRRRRUUUUUURULLLLLLLLLDDDDDDRRR"),
    ..Twist::new("harvest", "The first apple bursts into 24, which never run out.", &Harvest)
};

static BURST: Event = Event::cheered(Fanfare::Prize, "Harvest!");

const CROP: usize = 24;

struct Harvest;

impl Hooks for Harvest {
    fn after_eating(&self, state: &mut State, _: usize, _: &Apple) {
        if state.board.apples_eaten() == state.meals {
            state.report(&BURST);
        }
    }

    fn servings(&self, state: &State, wanted: usize) -> usize {
        if state.board.apples_eaten() == 0 { wanted } else { CROP / state.board.laws().serving }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{check, feed, game_with};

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

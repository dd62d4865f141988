use crate::context::HookContext;
use crate::fairness::is_in_the_open;
use crate::hooks::Hooks;
use crate::{Entry, Exit, Interest, Kind, Twist};

pub static TWIST: Twist = Twist::new("bridges", &Bridges);

pub static BRIDGE: Kind = Kind {
    entry: Entry::Crossing,
    exit: Exit::Straight,
    interest: Interest::Nearby,
    ..Kind::new("bridge")
};

struct Bridges;

impl Hooks for Bridges {
    fn after_step(&self, context: &mut HookContext) {
        let fits = |cell| is_in_the_open(&context.board, cell);
        if context.just_ate_every(2)
            && let Some(cell) = context.random_cell("bridges", context.board.apples_eaten(), &fits)
        {
            context.board.set_terrain(cell, Some(BRIDGE.piece()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::legends::bridges as legend;
    use crate::testing::{cells_with, feed, game_with};

    #[test]
    fn it_is_crossed_straight() {
        legend().check(
            "bridges",
            "RDD",
            "
            o H % .   →   . . % o
            . . . .       . . . H",
        );
    }

    #[test]
    fn the_body_crosses_itself_on_it() {
        legend().check(
            "bridges",
            "RRDLUU",
            "
            . . . . . . . .   →   . . . . . . H .
            o o o o o H % .       . . . . . . o o
            . . . . . . . .       . . . . . . o o",
        );
    }

    #[test]
    fn every_second_apple_adds_one() {
        let mut game = game_with("bridges");
        feed(&mut game, 7);
        assert_eq!(cells_with(&game, &BRIDGE).len(), 3);
    }
}

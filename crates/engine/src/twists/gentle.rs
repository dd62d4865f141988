use crate::hooks::Hooks;
use crate::{Impact, Mechanics, Twist};

pub static TWIST: Twist =
    Twist { impact: Impact::Light, is_solo_only: true, ..Twist::new("gentle", &Gentle) };

struct Gentle;

impl Hooks for Gentle {
    fn adjust_mechanics(&self, mechanics: &mut Mechanics) {
        mechanics.waits_at_crash = true;
    }
}

#[cfg(test)]
mod tests {
    use crate::Outcome;
    use crate::testing::check;

    #[test]
    fn a_wait_is_not_a_step_and_no_apple_flies_in_it() {
        let game = check(
            "gentle,flying",
            "RRUU",
            "
            . . . o H   →   . . . o H
            A . . . .       A . . . .
            . . . . .       . . . . .",
        );
        assert_eq!((game.steps(), game.outcome()), (0, None));
    }

    #[test]
    fn the_game_ends_on_the_step_that_leaves_no_move() {
        let game = check(
            "gentle",
            "R",
            "
            . o H . #   →   . . o X #
            . . . # .       . . . # .",
        );
        assert_eq!((game.steps(), game.outcome()), (1, Some(Outcome::Trapped)));
    }

    #[test]
    fn the_cell_of_the_tail_counts_as_a_move() {
        check(
            "gentle",
            "RDL",
            "
            H o # .   →   o o # .
            o o # .       H o # .",
        );
    }
}

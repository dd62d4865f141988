use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    solo_only: Some("in a match, no snake can wait for the others."),
    demo: (984, "RDDRRRRRRRUUUUULLLLDDDDDDDDDDRRRRRRRRUUUUUULLDDLLLLLLU"),
    ..Twist::new("gentle", "The snake waits instead of crashing, until no move is left.", &Gentle)
};

struct Gentle;

impl Hooks for Gentle {
    fn amend(&self, laws: &mut Laws) {
        laws.forgives = true;
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Outcome;
    use crate::game::testing::check;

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

use super::prelude::*;

pub static TWIST: Twist = Twist {
    demo: (1447, "DDRRRUUUUULLLLDDDDDDLLLUUURRRRRRUUUULLLLLLDDDDDDRRRRRR"),
    ..Twist::new("spikes", "Your body has spikes, so you cannot run right beside it.", &Spikes)
};

/// It stands on the body, and points into the cell that it closes.
static SPIKE: Kind = Kind {
    name: "spikes",
    epitaph: "You ran into your own spikes.",
    art: &[fill(Paint::Steel, "M-4-7 0-22 4-7z")],
    shape: &[
        solid(Paint::Steel, [0, 28, -50], [11, 11, 16], 8),
        solid(Paint::Steel, [0, 28, -74], [6, 6, 18], 5),
        solid(Paint::Steel, [0, 28, -96], [3, 3, 14], 3),
    ],
    ..Kind::PLAIN
};

struct Spikes;

impl Hooks for Spikes {
    fn amend(&self, laws: &mut Laws) {
        laws.flanks = Some(&SPIKE);
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::check;
    use crate::game::words;

    #[test]
    fn a_tight_turn_runs_into_them() {
        let game = check(
            "spikes",
            "DL",
            "
            o o o o H   →   . o o o o
            . . . . .       . . . . X",
        );
        assert_eq!(words::ending(&game), Some("You ran into your own spikes."));
    }

    #[test]
    fn one_cell_between_is_enough() {
        check(
            "spikes",
            "DDLL",
            "
            o o o o o o H   →   . . . . o o o
            . . . . . . .       . . . . . . o
            . . . . . . .       . . . . H o o",
        );
    }

    #[test]
    fn bends_and_the_tail_have_none() {
        check(
            "spikes",
            "DL",
            "
            o o H   →   . . o
            . . .       . H o",
        );
    }
}

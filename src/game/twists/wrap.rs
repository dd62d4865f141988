use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    demo: (355, "RRRRUUUUULLLLLLDDDDDDDLLLLLDDDDRRRRRRRRUUUURRRRRRRDDDD"),
    ..Twist::new("wrap", "Edges lead to the opposite side.", &Wrap)
};

struct Wrap;

impl Hooks for Wrap {
    fn refusal(&self, setup: &Setup) -> Option<&'static str> {
        (setup.maze == Maze::Box).then_some("wrap needs an open edge, and the box maze has none.")
    }

    fn amend(&self, laws: &mut Laws) {
        laws.wraps = true;
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::check;

    #[test]
    fn every_edge_leads_to_the_opposite_one() {
        check(
            "wrap",
            "RU",
            "
            . . . o H   →   o . . . .
            . . . . .       . . . . .
            . . . . .       . . . . .
            . . . . .       . . . . .
            . . . . .       H . . . .",
        );
        check(
            "wrap",
            "LD",
            "
            . . . . .   →   . . . . H
            . . . . .       . . . . .
            . . . . .       . . . . .
            . . . . .       . . . . .
            H o . . .       . . . . o",
        );
    }

    #[test]
    fn the_body_across_an_edge_is_still_fatal() {
        check(
            "wrap",
            "R",
            "
            o . . . .   →   o . . . .
            o . . . H       o . . . X
            o o o o o       o o o o o",
        );
    }
}

use crate::hooks::Hooks;
use crate::{Impact, Maze, Mechanics, Twist};

pub static TWIST: Twist =
    Twist { impact: Impact::Light, conflicting_maze: Some(Maze::Box), ..Twist::new("wrap", &Wrap) };

struct Wrap;

impl Hooks for Wrap {
    fn adjust_mechanics(&self, mechanics: &mut Mechanics) {
        mechanics.wraps = true;
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::check;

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

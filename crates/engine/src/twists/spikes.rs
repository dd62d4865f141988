use crate::hooks::Hooks;
use crate::{Kind, Mechanics, Twist};

pub static TWIST: Twist = Twist::new("spikes", &Spikes);

/// A spike stands on the body, and points into the cell that it makes deadly.
pub static SPIKE: Kind = Kind::new("spike");

struct Spikes;

impl Hooks for Spikes {
    fn adjust_mechanics(&self, mechanics: &mut Mechanics) {
        mechanics.side_hazard = Some(&SPIKE);
    }
}

#[cfg(test)]
mod tests {
    use super::SPIKE;
    use crate::testing::check;

    #[test]
    fn a_tight_turn_runs_into_them() {
        let game = check(
            "spikes",
            "DL",
            "
            o o o o H   →   . o o o o
            . . . . .       . . . . X",
        );
        assert_eq!(game.crash().unwrap().kind, &SPIKE);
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

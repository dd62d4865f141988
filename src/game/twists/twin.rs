use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Moderate,
    demo: (114, "UUULLLLRRRLLLDDDDDDRRRRRRRRRDDDDDLLLLLLDDDDDDDDDDDDDDD"),
    ..Twist::new("twin", "Each apple swaps head and tail.", &Twin)
};

static SWAPPED: Event = Event { disorients: true, ..Event::told("Head and tail swapped.") };

struct Twin;

impl Hooks for Twin {
    fn after_eating(&self, state: &mut State, eater: usize, _: &Apple) {
        let seat = state.board.snakes()[eater].seat;
        for which in 0..state.board.snakes().len() {
            if state.board.snakes()[which].seat == seat {
                state.board.reverse(which);
            }
        }
        state.report(&SWAPPED);
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Direction;
    use crate::game::testing::check;

    #[test]
    fn the_tail_becomes_the_head_and_faces_away_from_the_body() {
        let game = check(
            "twin",
            "R",
            "
            . . . . .   →   . . . . .
            . o . . .       . H . . .
            . o H A .       . o o o .",
        );
        assert_eq!(game.board().heading(), Direction::Up);
    }

    #[test]
    fn a_tail_that_lies_across_an_edge_faces_on_along_its_line() {
        let game = check(
            "twin,wrap",
            "RR",
            "
            . A . o H   →   o o . . H",
        );
        assert_eq!(game.board().heading(), Direction::Left);
    }

    #[test]
    fn the_portal_is_crossed_before_the_swap() {
        let game = check(
            "twin,portal",
            "R",
            "
            . o H A .   →   . H o . .
            A . . . .       o . . . .",
        );
        assert_eq!(game.board().heading(), Direction::Left);
    }
}

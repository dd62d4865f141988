use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Event, Impact, Twist};

pub static TWIST: Twist = Twist { impact: Impact::Moderate, ..Twist::new("twin", &Twin) };

pub(crate) static SWAPPED: Event = Event { disorients: true, ..Event::spoken("ends_swapped") };

struct Twin;

impl Hooks for Twin {
    fn after_eating(&self, context: &mut HookContext, eater: usize, _: &Apple) {
        let seat = context.board.snakes()[eater].seat;
        for index in 0..context.board.snakes().len() {
            if context.board.snakes()[index].seat == seat {
                context.board.reverse(index);
            }
        }
        context.report(&SWAPPED);
    }
}

#[cfg(test)]
mod tests {
    use crate::Direction;
    use crate::testing::check;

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

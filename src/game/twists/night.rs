use super::prelude::*;

pub static TWIST: Twist = Twist {
    impact: Impact::Light,
    demo: (53, "RRUUULLLLLLLDDDDDDRRRRRRRRRUUUUUULLLLLLLLLDDDRRRRRRRRD"),
    ..Twist::new(
        "night",
        "Only what is near you or an apple is lit. Eating widens the light.",
        &Night,
    )
};

/// Enough to see any danger before it can kill.
const LEAST_SIGHT: u8 = 3;
/// The steps in which the light shrinks by one cell.
const STEPS_PER_CELL: u32 = 6;
const OIL_PER_APPLE: u32 = 2 * STEPS_PER_CELL;
const MOST_OIL: u32 = 3 * STEPS_PER_CELL;
const OIL: &str = "oil";

struct Night;

fn set_oil(board: &mut Board, oil: u32) {
    board.set_counter(OIL, oil);
    board.set_sight(Some(LEAST_SIGHT + oil.div_ceil(STEPS_PER_CELL) as u8));
}

impl Hooks for Night {
    fn prepare(&self, board: &mut Board) {
        set_oil(board, STEPS_PER_CELL / 2);
    }

    fn after_step(&self, state: &mut State) {
        let oil = state.board.counter(OIL).saturating_sub(1) + state.meals * OIL_PER_APPLE;
        set_oil(&mut state.board, oil.min(MOST_OIL));
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        Gauge::countdown("Light", board.counter(OIL), MOST_OIL)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{pictured, play};
    use crate::game::{Direction, Game, words};

    /// The first row, with `~` where it is dark.
    fn lit(game: &Game) -> String {
        let lighting = game.board().lighting();
        let row = game.board().size().cells().filter(|cell| cell.row == 0);
        row.map(|cell| if lighting.shows(cell) { '.' } else { '~' }).collect()
    }

    #[test]
    fn the_light_shrinks_to_three_cells_and_an_apple_widens_it() {
        let mut game = pictured("night", "H . . . . . A . . . . . . . . . . A . .");
        assert_eq!(lit(&game), "........~~~~~~~~...~");
        play(&mut game, "RRRRR");
        assert_eq!(lit(&game), "~~.......~~~~~~~...~");
        play(&mut game, "R");
        assert_eq!(lit(&game), "~...........~~~~...~");
    }

    #[test]
    fn the_narration_stops_at_the_dark_and_the_end_lifts_it() {
        let mut game = pictured("night", "H . . . . . . # . .");
        assert!(words::situation(&game, Direction::Right).contains("dark in 5."));
        play(&mut game, "U");
        assert_eq!(lit(&game), "..........");
    }
}

use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Board, Gauge, Impact, Twist};

pub static TWIST: Twist = Twist { impact: Impact::Light, ..Twist::new("night", &Night) };

/// This radius is enough to see any danger before it can kill.
const MIN_SIGHT: u8 = 3;
/// The steps in which the light shrinks by one cell.
const STEPS_PER_CELL: u32 = 6;
const LIGHT_PER_APPLE: u32 = 2 * STEPS_PER_CELL;
const MAX_LIGHT: u32 = 3 * STEPS_PER_CELL;
const LIGHT: &str = "light";

struct Night;

fn set_light(board: &mut Board, light: u32) {
    board.set_counter(LIGHT, light);
    board.set_sight(Some(MIN_SIGHT + light.div_ceil(STEPS_PER_CELL) as u8));
}

impl Hooks for Night {
    fn prepare(&self, board: &mut Board) {
        set_light(board, STEPS_PER_CELL / 2);
    }

    fn after_step(&self, context: &mut HookContext) {
        let light =
            context.board.counter(LIGHT).saturating_sub(1) + context.meals * LIGHT_PER_APPLE;
        set_light(&mut context.board, light.min(MAX_LIGHT));
    }

    fn gauge(&self, board: &Board) -> Option<Gauge> {
        Gauge::countdown("night", board.counter(LIGHT), MAX_LIGHT)
    }
}

#[cfg(test)]
mod tests {
    use crate::Game;
    use crate::testing::{pictured, play};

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
    fn the_end_of_the_game_lifts_the_dark() {
        let mut game = pictured("night", "H . . . . . . # . .");
        play(&mut game, "U");
        assert_eq!(lit(&game), "..........");
    }
}

use super::shields;
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Board, Impact, Kind, Snake, Twist};

pub static TWIST: Twist = Twist {
    impact: Impact::Moderate,
    conflicts: &[&shields::TWIST],
    ..Twist::new("magnet", &Magnet)
};

pub static HORSESHOE: Kind = Kind::new("horseshoe");

/// This mark does nothing, but the views animate only an apple that has a mark.
pub static PULLED: Kind = Kind::new("pulled");

struct Magnet;

impl Hooks for Magnet {
    fn prepare(&self, board: &mut Board) {
        board.snakes_mut().iter_mut().for_each(|snake| snake.set_ornament(&HORSESHOE, true));
    }

    fn shape_apple(&self, _: &HookContext, apple: &mut Apple) {
        apple.add_mark(PULLED.piece());
    }

    /// The magnet pulls on odd steps, so that an apple that also flies never moves twice in one.
    fn move_apples(&self, board: &mut Board) {
        if board.steps().is_multiple_of(2) {
            return;
        }
        for index in 0..board.apples().len() {
            let apple = board.apples()[index];
            if let Some(pull) = pull(board, &apple).filter(|_| !apple.is_dangerous()) {
                board.slide_apple(apple, pull);
            }
        }
    }
}

/// The offset of one cell toward the nearest head. It is along the axis with the longer gap if
/// there is room, or else along the other.
fn pull(board: &Board, apple: &Apple) -> Option<(i8, i8)> {
    let gap = |snake: &Snake| {
        let (head, cell) = (snake.head().cell, apple.cell);
        (head.row as i8 - cell.row as i8, head.col as i8 - cell.col as i8)
    };
    let distance = |snake: &Snake| {
        let (rows, cols) = gap(snake);
        rows.abs() + cols.abs()
    };
    let nearest = board.snakes().iter().min_by_key(|snake| distance(snake))?;
    // An apple between two seats stays, so that their order decides nothing.
    let is_tied =
        |other: &Snake| other.seat != nearest.seat && distance(other) == distance(nearest);
    if board.snakes().iter().any(is_tied) {
        return None;
    }
    let (rows, cols) = gap(nearest);
    let (down, across) = ((rows.signum(), 0), (0, cols.signum()));
    let pulls = if rows.abs() > cols.abs() { [down, across] } else { [across, down] };
    pulls.into_iter().find(|&pull| pull != (0, 0) && board.can_slide(apple, pull))
}

#[cfg(test)]
mod tests {
    use crate::testing::check;

    #[test]
    fn an_apple_comes_one_cell_nearer_on_every_second_step() {
        check(
            "magnet",
            "RRR",
            "
            H . . . . . . .   →   . . . H . . . .
            . . . . . . . A       . . . . . A . .",
        );
    }

    #[test]
    fn it_goes_round_what_it_can_and_stops_at_the_rest() {
        check(
            "magnet",
            "R",
            "
            H . . . . . # A   →   . H . . A . # A
            . . . # A . . .       . . . # . . . .",
        );
    }
}

use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::{Apple, Board, Impact, Kind, Twist};

pub static TWIST: Twist = Twist { impact: Impact::Moderate, ..Twist::new("flying", &Flying) };

/// The mark's value is the index in `DIAGONALS` of the apple's next flight.
pub static WINGS: Kind = Kind::new("wings");

/// Each is an offset in rows and columns.
const DIAGONALS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

struct Flying;

impl Hooks for Flying {
    fn shape_apple(&self, context: &HookContext, apple: &mut Apple) {
        let diagonal = context.random_stream("flying", apple.number).below(DIAGONALS.len());
        apple.add_mark(WINGS.piece().with_value(diagonal as u8));
    }

    fn move_apples(&self, board: &mut Board) {
        if !board.steps().is_multiple_of(2) {
            return;
        }
        for index in 0..board.apples().len() {
            let mut apple = board.apples()[index];
            if let Some(wings) = apple.mark(&WINGS).filter(|_| !apple.is_dangerous())
                && let Some(diagonal) = flight(board, &apple, DIAGONALS[usize::from(wings.value)])
            {
                apple.replace_mark(
                    wings.with_value(2 * u8::from(diagonal.0 > 0) + u8::from(diagonal.1 > 0)),
                );
                board.slide_apple(apple, diagonal);
            }
        }
    }
}

/// The offset by which an apple on this diagonal flies, or `None` when it is boxed in.
fn flight(board: &Board, apple: &Apple, (rows, cols): (i8, i8)) -> Option<(i8, i8)> {
    let is_open = |offset| board.can_slide(apple, offset);
    // An apple never squeezes through the corner between two obstacles.
    let can_fly =
        |(rows, cols)| is_open((rows, cols)) && (is_open((rows, 0)) || is_open((0, cols)));

    let (mirror_rows, mirror_cols, back) = ((-rows, cols), (rows, -cols), (-rows, -cols));
    let bounces = match (is_open((rows, 0)), is_open((0, cols))) {
        (false, true) => [mirror_rows, back, mirror_cols],
        (true, false) => [mirror_cols, back, mirror_rows],
        _ => [back, mirror_rows, mirror_cols],
    };
    [(rows, cols)].into_iter().chain(bounces).find(|&diagonal| can_fly(diagonal))
}

// Apples in these pictures start out flying down and to the right.
#[cfg(test)]
mod tests {
    use crate::testing::check;

    #[test]
    fn an_apple_flies_on_every_second_step() {
        check(
            "flying",
            "RRR",
            "
            A . . . .   →   . . . . .
            . . . . .       . A . . .
            . . . . .       . . . . .
            H . . . .       . . . H .",
        );
    }

    #[test]
    fn it_bounces_off_an_edge_even_with_wrap() {
        check(
            "flying,wrap",
            "RR",
            "
            . . . . A   →   . . . . .
            . . . . .       . . . A .
            H . . . .       . . H . .",
        );
    }

    #[test]
    fn it_bounces_off_the_body() {
        check(
            "flying",
            "RR",
            "
            . . . . . .   →   . . . A . .
            . . A . . .       . . . . . .
            o o H . . .       . . o o H .",
        );
    }

    #[test]
    fn it_bounces_straight_back_off_the_corner_of_a_block() {
        check(
            "flying",
            "UU",
            "
            . . . . .   →   A . . . H
            . A . . .       . . . . .
            . . # . H       . . # . .",
        );
    }

    #[test]
    fn it_stays_when_boxed_in() {
        check(
            "flying",
            "UU",
            "
            A # . . .   →   A # . . H
            # . . . .       # . . . .
            . . . . H       . . . . .",
        );
    }

    #[test]
    fn a_big_apple_flies_and_bounces_whole() {
        check(
            "flying,big",
            "RR",
            "
            . . . B B   →   . . . . .
            . . . B B       . . B B .
            . . . . .       . . B B .
            H . . . .       . . H . .",
        );
    }
}

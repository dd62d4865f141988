use super::prelude::*;
use super::shields;

pub static TWIST: Twist = Twist {
    impact: Impact::Moderate,
    clashes: &[(&shields::TWIST, "a magnet would pull shields into the snake.")],
    demo: (102, "RRULLLLLDRRRRRDDLLLLLUUUUURRRRRDDDDDDLLLLLLURRRRRRRUUU"),
    ..Twist::new("magnet", "Apples drift toward your head.", &Magnet)
};

static HORSESHOE: Kind = Kind {
    art: &[
        line(Paint::Danger, 4, "M-12-7v7a12 12 0 0 0 24 0v-7"),
        line(Paint::Steel, 4, "M-12-8v-4M12-8v-4"),
    ],
    shape: &[
        solid(Paint::Danger, [0, 84, 10], [30, 7, 8], 5),
        solid(Paint::Danger, [-24, 84, -10], [7, 7, 24], 5),
        solid(Paint::Danger, [24, 84, -10], [7, 7, 24], 5),
        solid(Paint::Steel, [-24, 84, -40], [7, 7, 9], 3),
        solid(Paint::Steel, [24, 84, -40], [7, 7, 9], 3),
    ],
    ..Kind::PLAIN
};

/// Only an apple with a mark glides.
static PULLED: Kind = Kind::PLAIN;

struct Magnet;

impl Hooks for Magnet {
    fn prepare(&self, board: &mut Board) {
        board.snakes_mut().iter_mut().for_each(|snake| snake.wear(&HORSESHOE, true));
    }

    fn shape_apple(&self, _: &State, apple: &mut Apple) {
        apple.add_mark(PULLED.piece());
    }

    /// On odd steps, so that an apple that also flies never moves twice in one.
    fn move_apples(&self, board: &mut Board) {
        if board.steps().is_multiple_of(2) {
            return;
        }
        for place in 0..board.apples().len() {
            let apple = board.apples()[place];
            if let Some(pull) = pull(board, &apple).filter(|_| !apple.is_dangerous()) {
                board.slide_apple(apple, pull);
            }
        }
    }
}

/// One cell toward the nearest head: along the longer way if there is room, or else the shorter.
fn pull(board: &Board, apple: &Apple) -> Option<(i8, i8)> {
    let gap = |snake: &Snake| {
        let (head, cell) = (snake.head().cell, apple.cell);
        (head.row as i8 - cell.row as i8, head.col as i8 - cell.col as i8)
    };
    let steps = |(rows, cols): &(i8, i8)| rows.abs() + cols.abs();
    let (rows, cols) = board.snakes().iter().map(gap).min_by_key(steps)?;
    // Between two seats it stays, so that their order decides nothing.
    let is_as_near = |other: &(i8, i8)| steps(other) == steps(&(rows, cols));
    if board.seats() > 1 && board.snakes().iter().map(gap).filter(is_as_near).count() > 1 {
        return None;
    }
    let (down, across) = ((rows.signum(), 0), (0, cols.signum()));
    let pulls = if rows.abs() > cols.abs() { [down, across] } else { [across, down] };
    pulls.into_iter().find(|&pull| pull != (0, 0) && board.can_slide(apple, pull))
}

#[cfg(test)]
mod tests {
    use crate::game::testing::check;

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

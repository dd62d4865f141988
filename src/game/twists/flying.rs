use crate::game::twist::Hooks;
use crate::game::world::World;
use crate::game::{Apple, Board, Twist};

pub const TWIST: Twist =
    Twist::new::<Flying>("flying", "Apples fly diagonally and bounce off all that they meet.");

#[derive(Clone, Default)]
struct Flying;

impl Hooks for Flying {
    fn shape_apple(&self, world: &World, apple: &mut Apple) {
        apple.drift =
            world.dice("flying", apple.number).pick(&[(-1, -1), (-1, 1), (1, -1), (1, 1)]);
    }

    fn after_step(&mut self, world: &mut World) {
        if !world.steps.is_multiple_of(2) {
            return;
        }
        let board = &mut world.board;
        // Each goes from the front of the list to its back, so all fly once and keep their order.
        for _ in 0..board.apples().len() {
            let apple = board.apples()[0];
            board.remove_apple(&apple);
            board.add_apple(flown(board, apple));
        }
    }
}

/// The apple after one flight, or where it is when it is boxed in.
fn flown(board: &Board, apple: Apple) -> Apple {
    let is_open = |offset| board.has_room_for(&apple.at(apple.cell.shifted(offset)));
    // It never squeezes through the corner between two obstacles.
    let can_fly =
        |(rows, cols)| is_open((rows, cols)) && (is_open((rows, 0)) || is_open((0, cols)));

    let (rows, cols) = apple.drift;
    let (mirror_rows, mirror_cols, back) = ((-rows, cols), (rows, -cols), (-rows, -cols));
    let bounces = match (is_open((rows, 0)), is_open((0, cols))) {
        (false, true) => [mirror_rows, back, mirror_cols],
        (true, false) => [mirror_cols, back, mirror_rows],
        _ => [back, mirror_rows, mirror_cols],
    };
    let drift = [apple.drift].into_iter().chain(bounces).find(|&drift| can_fly(drift));
    let last_flight = drift.unwrap_or((0, 0));
    let cell = apple.cell.shifted(last_flight);
    Apple { cell, drift: drift.unwrap_or(apple.drift), last_flight, ..apple }
}

// Apples in these pictures start out flying down and to the right.
#[cfg(test)]
mod tests {
    use crate::game::testing::check;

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

//! Several snakes on one board. Each `h` has a seat of its own here.

use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::testing::pictured;

/// Which snakes crash when they go these ways: first `H`, then each `h` in row order.
fn crashes(picture: &str, ways: &[Direction]) -> Vec<bool> {
    let mut board = pictured("", picture).board().clone();
    board.snakes_mut().iter_mut().enumerate().for_each(|(seat, snake)| snake.seat = seat);
    let plan = board.plan(&ways.iter().copied().map(Some).collect::<Vec<_>>());
    plan.moves().iter().map(|step| step.obstacle.is_some()).collect()
}

#[test]
fn heads_that_meet_in_a_cell_all_crash_and_no_other_does() {
    let picture = "
        . H . .
        h . h .
        . . . h";
    assert_eq!(crashes(picture, &[Down, Right, Left, Up]), [true, true, true, false]);
}

#[test]
fn four_snakes_can_each_follow_the_next() {
    let picture = "
        H h
        h h";
    assert_eq!(crashes(picture, &[Right, Down, Up, Left]), [false; 4]);
}

#[test]
fn a_tail_makes_way_unless_its_snake_eats() {
    let picture = "
        . H A
        . o .
        h o .";
    assert_eq!(crashes(picture, &[Left, Right]), [false, false]);
    assert_eq!(crashes(picture, &[Right, Right]), [false, true]);
}

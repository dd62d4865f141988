use crate::testing::{check, play};
use crate::{Outcome, Step};

#[test]
fn the_snake_moves_and_turns() {
    check(
        "",
        ".D",
        "
        o o H . .   →   . . o o .
        . . . . .       . . . H .",
    );
}

#[test]
fn eating_grows_at_once_and_scores() {
    let game = check(
        "",
        ".",
        "
        o o H A .   →   o o o H .",
    );
    assert_eq!(game.score(), 2);
}

#[test]
fn a_turn_into_the_neck_goes_straight_on() {
    check(
        "",
        "L",
        "
        . o H . .   →   . . o H .",
    );
}

#[test]
fn a_lone_head_has_no_neck() {
    check(
        "",
        "L",
        "
        . . H . .   →   . H . . .",
    );
}

#[test]
fn walls_blocks_and_the_body_end_the_game_and_count_as_a_step() {
    let wall = check(
        "",
        "R",
        "
        . o H   →   . o X",
    );
    let block = check(
        "",
        "R",
        "
        o H #   →   o X #",
    );
    let body = check(
        "",
        "U",
        "
        . o o o   →   . o o o
        . o H .       . o X .",
    );
    assert_eq!(wall.outcome(), Some(Outcome::HitWall));
    assert_eq!(block.outcome(), Some(Outcome::HitBlock));
    assert_eq!(body.outcome(), Some(Outcome::HitBody));
    assert_eq!(wall.steps(), 1);
}

#[test]
fn nothing_moves_after_the_end() {
    let mut game = check(
        "",
        "RD",
        "
        . o H   →   . o X
        . . .       . . .",
    );
    assert_eq!(game.step(None), Step::default());
    assert_eq!(game.steps(), 1);
}

#[test]
fn a_snake_of_four_circles_a_square_for_ever() {
    let mut game = check(
        "",
        "RDLU",
        "
        H o .   →   H o .
        o o .       o o .",
    );
    play(&mut game, &"RDLU".repeat(250));
    assert_eq!((game.steps(), game.outcome()), (1004, None));
}

#[test]
fn eating_on_the_last_free_cell_wins() {
    let game = check(
        "",
        "R",
        "
        o H A   →   o o H
        o o #       o o #",
    );
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(game.board().apples(), []);
}

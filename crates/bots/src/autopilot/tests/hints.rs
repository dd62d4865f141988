use engine::Direction::{self, Down, Left, Right, Up};
use engine::testing::legends::*;
use engine::testing::{Legend, pictured};

use crate::autopilot::hint;

/// Asserts the suggested move, and the moves that get a warning, clockwise from up.
#[track_caller]
fn check(twists: &str, picture: &str, suggested: Direction, warned: &[Direction]) {
    let game = pictured(twists, picture);
    let is_warned = |direction: &Direction| hint(game.board(), *direction).warning;
    assert_eq!(hint(game.board(), Up).direction, suggested);
    assert_eq!(Direction::ALL.into_iter().filter(is_warned).collect::<Vec<_>>(), warned);
}

#[test]
fn it_points_the_short_way_and_warns_of_the_wall() {
    let picture = "
        . o H . .
        . . . . .
        . . A . .";
    check("", picture, Down, &[Up]);
}

#[test]
fn it_goes_over_a_joined_edge() {
    let picture = "
        . o . . . . .
        . H . . . . A
        . . . . . . .";
    check("wrap", picture, Left, &[]);
}

#[test]
fn it_warns_of_a_pocket_even_with_the_apple_in_it() {
    let picture = "
        A H . . .
        o o . . .
        o . . . .
        o o o . .";
    check("", picture, Right, &[Up, Down, Left]);
}

#[test]
fn a_pocket_that_the_tail_opens_in_time_is_no_trap() {
    let picture = "
        . H . . A
        o o . . .
        o . . . .";
    check("", picture, Right, &[Up, Down]);
}

#[test]
fn it_warns_of_a_dead_end_however_long() {
    let picture = "
        . . . # # # #
        . o H . . . .
        . . A # # # #";
    check("", picture, Down, &[Right, Left]);
}

#[test]
fn a_room_with_one_door_is_no_trap_if_the_snake_can_turn_in_it() {
    let picture = "
        . . . # . . .
        . o H . . . .
        . . A # . . .";
    check("", picture, Down, &[]);
}

#[test]
fn a_pocket_is_safe_when_the_apple_swaps_head_and_tail() {
    let picture = "
        A . H . .
        o o o . .
        o . . . .
        o o o . .";
    check("twin", picture, Left, &[Up, Down]);
}

#[test]
fn the_winning_move_gets_no_warning() {
    let picture = "
        o H A
        o o o";
    check("", picture, Right, &[Up, Down]);
}

/// The suggested move, and whether the `intended` one gets a warning.
fn advice(legend: Legend, twists: &str, picture: &str, intended: Direction) -> (Direction, bool) {
    let hint = hint(legend.pictured(twists, picture).board(), intended);
    (hint.direction, hint.warning)
}

#[test]
fn it_goes_round_a_shield() {
    let picture = "
        . . . . .
        . o H [ .
        # # # . .";
    assert_eq!(advice(shields(), "shields", picture, Right), (Up, true));
}

#[test]
fn it_goes_round_poison() {
    let picture = "
        . . . . . .
        . o H ? A .
        . . # . . .";
    assert_eq!(advice(poison(), "poison", picture, Up), (Up, false));
}

#[test]
fn it_fetches_the_key_first() {
    let picture = "
        . . . . .
        . o H & .
        . . k . .
        . . . . .";
    assert_eq!(advice(keys(), "keys", picture, Right), (Down, true));
}

#[test]
fn it_gets_behind_a_crate_before_it_pushes() {
    let picture = "
        . . . . . .
        . o H = . .
        . . . . . .
        . . . x . .
        . . . . . .";
    assert_eq!(advice(crates(), "crates", picture, Up).0, Up);
}

#[test]
fn it_warns_of_a_field_that_cannot_be_left_in_time() {
    let picture = "
        . . o H . . .
        . . . # # M .
        A . . . . # .";
    assert!(advice(mines(), "mines", picture, Right).1);
}

#[test]
fn it_warns_of_what_the_mirror_image_would_hit() {
    let picture = "
        . . . . . .
        . o H . . .
        . . . . . A
        . . . . . .
        . . # h o .
        . . . . . .";
    assert_eq!(advice(Legend::default(), "mirror", picture, Right), (Down, true));
}

#[test]
fn at_night_it_knows_nothing_of_a_dead_end_in_the_dark() {
    let picture = "
        . . . # # # # # # # # #
        . o H . . . . . . . . .
        . A . # # # # # # # # #";
    assert!(advice(Legend::default(), "", picture, Right).1);
    assert!(!advice(Legend::default(), "night", picture, Right).1);
}

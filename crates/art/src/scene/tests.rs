use engine::testing::staged;
use engine::{Board, Cell, Match, Mode, Seats, Size};

use super::*;
use crate::look::Paint;
use crate::wardrobe::{Build, DRAGONS, FOODS, Outfit};

fn frame(board: &Board, outfit: Outfit) -> Frame<'_> {
    Frame {
        board,
        outfit,
        facing: &|snake| snake.heading,
        has_crashed: &|_| false,
        shows_seats: false,
        ghost: None,
        route: &[],
        crash: None,
        steps: 0,
        ate: false,
        glide_millis: None,
    }
}

fn bytes_of(frame: &Frame<'_>) -> Vec<u8> {
    lay_out(frame, &Snapshot::of(frame)).into_bytes()
}

/// The palette of a theme with black ink, in which all else is the green of an LCD.
fn palette(outfit: Outfit, has_one_ink: bool) -> Palette {
    let value_of = |name: &str| if name == "--text" { "#000" } else { "#b7c79a" }.into();
    read_palette(&value_of, outfit, has_one_ink)
}

/// A snake of this length, which winds along the rows.
fn board_with_snake(length: usize) -> Board {
    let size = Size::new(30, 30);
    let wound = |Cell { row, col }| Cell::new(row, if row % 2 == 0 { col } else { 29 - col });
    let cells = Vec::from_iter(size.cells().take(length).map(wound));
    staged(size, &cells, Cell::new(29, 29)).board().clone()
}

#[track_caller]
fn assert_all_differ<T: PartialEq>(all: &[T]) {
    for (index, one) in all.iter().enumerate() {
        assert!(!all[..index].contains(one), "number {index} is like an earlier one");
    }
}

#[test]
fn every_food_has_a_shape_of_its_own() {
    let board = board_with_snake(4);
    let drawn = FOODS.iter().filter(|food| !food.is_emoji());
    let outfits = drawn.map(|food| Outfit { food, ..Outfit::of_mode(Mode::Arena) });
    assert_all_differ(&Vec::from_iter(outfits.map(|outfit| bytes_of(&frame(&board, outfit)))));
}

#[test]
fn every_dragon_looks_like_itself_and_leaves_the_food_alone() {
    let (board, plain) = (board_with_snake(4), Outfit::of_mode(Mode::Arena));
    let drawn = DRAGONS.iter().filter(|dragon| dragon.build != Build::Emoji);
    let outfits = drawn.map(|dragon| Outfit { dragon, ..plain });
    let looks =
        Vec::from_iter(outfits.map(|it| (bytes_of(&frame(&board, it)), palette(it, false))));
    assert_all_differ(&looks);
    let others = ..Paint::Face as usize;
    assert!(looks.iter().all(|(_, colours)| colours[others] == palette(plain, false)[others]));
}

#[test]
fn every_boss_looks_like_itself() {
    let (board, plain) = (board_with_snake(6), Outfit::of_mode(Mode::Arena));
    let bosses = crate::wardrobe::bosses::ALL.into_iter().flatten();
    let outfits = bosses.chain([plain.dragon]).map(|dragon| Outfit { dragon, ..plain });
    assert_all_differ(&Vec::from_iter(outfits.map(|outfit| bytes_of(&frame(&board, outfit)))));
}

#[test]
fn horns_and_tails_that_differ_when_flat_differ_in_3d() {
    let middles = |shape: crate::look::Shape| Vec::from_iter(shape.iter().map(|part| part.middle));
    let drawn = || DRAGONS.iter().filter(|dragon| dragon.build == Build::Drawn);
    for (one, other) in drawn().flat_map(|one| drawn().map(move |other| (one, other))) {
        let is_same = |part: fn(_) -> _| middles(part(one)) == middles(part(other));
        assert_eq!(is_same(dragons::horn), one.horn == other.horn);
        assert_eq!(is_same(dragons::tail_tip), one.tail == other.tail);
    }
}

#[test]
fn four_seats_differ_in_colour_even_with_one_ink() {
    for has_one_ink in [false, true] {
        let colours = palette(Outfit::of_mode(Mode::Versus), has_one_ink);
        let colour = |paint: Paint, seat| colours[paint.slot(seat)];
        let distance = |paint, one, other| -> f32 {
            colour(paint, one).iter().zip(colour(paint, other)).map(|(a, b)| (a - b).abs()).sum()
        };
        for (one, other) in (0..Seats::MAX).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let apart = distance(Paint::Face, one, other).max(distance(Paint::Neck, one, other));
            assert!(apart > 0.4, "seats {one} and {other}");
        }
    }
}

#[test]
fn each_head_faces_its_own_way() {
    let duel = Match::new(Mode::Versus.into(), 2, 1).unwrap();
    let own = frame(duel.board(), Outfit::of_mode(Mode::Versus));
    let facing_as_first = |_: &_| duel.board().heading();
    assert!(bytes_of(&own) != bytes_of(&Frame { facing: &facing_as_first, ..own }));
}

#[test]
fn a_long_snake_costs_one_box_for_each_more_segment() {
    let boxes = |length| {
        let board = board_with_snake(length);
        bytes_of(&frame(&board, Outfit::of_mode(Mode::Arena))).len() / BYTES_PER_BOX
    };
    assert_eq!(boxes(500) - boxes(200), 300);
}

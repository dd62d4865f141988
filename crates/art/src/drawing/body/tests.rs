//! These read the paths back into the points that they pass through, so they do not depend on how a
//! path is spelt.

use std::collections::BTreeSet;

use engine::Game;
use engine::testing::{pictured, play};

use super::*;

fn body_of(game: &Game, lumps: &[usize]) -> Body {
    Body::of(game.board(), &game.board().snakes()[0], Some(Pattern::Bars), lumps)
}

/// The corners of each unbroken line of a path. An arc counts as a line to where it ends.
fn lines(path: &str) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    let arguments = path.split(char::is_alphabetic).skip(1);
    for (command, arguments) in path.matches(char::is_alphabetic).zip(arguments) {
        let numbers =
            Vec::from_iter(arguments.split_whitespace().map(|text| text.parse().unwrap()));
        let (x, y) = lines.last().map_or((0, 0), |line| line[line.len() - 1]);
        match (command, &numbers[..]) {
            ("M", &[x, y]) => lines.push(vec![(x, y)]),
            ("L", &[x, y]) => lines.last_mut().unwrap().push((x, y)),
            ("l" | "a", &[.., right, down]) => {
                lines.last_mut().unwrap().push((x + right, y + down))
            }
            ("z", []) => {}
            _ => panic!("unknown command {command} in {path}"),
        }
    }
    lines
}

/// The x of every point that these paths pass through, all of which must be on the top row.
fn covered(paths: &[String]) -> BTreeSet<i32> {
    let mut covered = BTreeSet::new();
    for line in lines(&paths.concat()) {
        assert!(line.iter().all(|&(_, y)| y == 0), "{line:?} leaves the row");
        for ends in line.windows(2) {
            covered.extend(ends[0].0.min(ends[1].0)..=ends[0].0.max(ends[1].0));
        }
    }
    covered
}

/// The left and the right end of each band that is drawn, from the neck to the tail.
fn band_spans(body: &Body) -> Vec<(i32, i32)> {
    let span = |band| {
        let covered = covered(&body.bands[band..=band]);
        Some((*covered.first()?, *covered.last()?))
    };
    (0..BANDS).filter_map(span).collect()
}

/// The top left and the bottom right of the rectangle round a line.
fn bounds(line: &[Point]) -> (Point, Point) {
    line.iter().fold((line[0], line[0]), |((left, top), (right, bottom)), &(x, y)| {
        ((left.min(x), top.min(y)), (right.max(x), bottom.max(y)))
    })
}

fn centre(line: &[Point]) -> Point {
    let ((left, top), (right, bottom)) = bounds(line);
    ((left + right) / 2, (top + bottom) / 2)
}

#[test]
fn it_narrows_from_the_neck_to_the_tail() {
    let widths = Vec::from_iter((0..BANDS).map(Body::width));
    assert!(widths.is_sorted_by(|one, next| one > next), "{widths:?}");
    assert_eq!((widths[0], widths[BANDS - 1]), (NECK_WIDTH, TAIL_WIDTH));
}

#[test]
fn it_runs_unbroken_from_under_the_head_to_the_middle_of_the_tail() {
    let body = body_of(&pictured("", "o o o H . A"), &[]);
    let neck = 2 * Body::UNITS + NECK_REACH;
    assert_eq!(covered(&body.bands), (0..=neck).collect());
    assert_eq!(body.thread, "");
}

#[test]
fn the_bands_follow_each_other_and_the_narrowest_ends_the_tail() {
    let body = body_of(&pictured("", "o o o H . A"), &[]);
    let spans = band_spans(&body);
    assert_eq!(spans.len(), 4, "each half cell behind the neck has a band of its own");
    assert!(spans.is_sorted_by(|ahead, behind| ahead.0 == behind.1), "{spans:?}");
    assert_eq!(covered(&body.bands[BANDS - 1..]), (0..=Body::UNITS / 2).collect());
}

#[test]
fn the_pattern_is_on_each_segment_between_the_head_and_the_tail() {
    let body = body_of(&pictured("", "o o o H . A"), &[]);
    let centres = Vec::from_iter(lines(&body.pattern).iter().map(|shape| centre(shape)));
    assert_eq!(centres, [2, 1].map(|col| middle(Cell::new(0, col))));
}

#[test]
fn a_wrap_draws_no_line_across_the_board_and_no_hole() {
    let mut game = pictured("wrap", ". A o o H");
    play(&mut game, "R");
    let body = body_of(&game, &[]);
    let (tail, neck) = (3 * Body::UNITS, 4 * Body::UNITS + NECK_REACH);
    assert_eq!(covered(&body.bands), (tail..=neck).collect());
    assert_eq!(band_spans(&body).len(), 2);
    assert_eq!(body.holes, "");
}

#[test]
fn a_portal_breaks_the_body_at_a_pair_of_holes() {
    let mut game = pictured("portal", "o H A . .\n. . . . .\n. A . . .");
    play(&mut game, "R");
    let (body, snake) = (body_of(&game, &[]), &game.board().snakes()[0]);
    // A hole is drawn from the top of its circle.
    let hole_centre = |hole: &Vec<Point>| (hole[0].0, hole[0].1 + HOLE_RADIUS);
    let ends = Vec::from_iter(snake.segments().take(2).map(|segment| middle(segment.cell)));
    assert_eq!(Vec::from_iter(lines(&body.holes).iter().map(hole_centre)), ends);
    assert_eq!(covered(&body.bands).last(), Some(&ends[1].0), "the body stops at the first hole");
}

#[test]
fn a_swallowed_apple_is_one_lump_round_its_segment() {
    let body = body_of(&pictured("", "o o o H . A"), &[2]);
    let mut rings = lines(&body.bands.concat());
    rings.retain(|line| line.first() == line.last());
    let [ring] = &rings[..] else { panic!("there is not one lump: {rings:?}") };
    let ((x, y), (_, top)) = (centre(ring), bounds(ring).0);
    // The ring's sides are rounded down to whole units, so it may be off centre by one.
    assert!(x.abs_diff(Body::UNITS) <= 1 && y.abs() <= 1, "{ring:?}");
    assert_eq!(top, -LUMP);
}

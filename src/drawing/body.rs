//! A snake's body as paths, from the tip of its tail to its neck.

use std::fmt::Write;

use crate::game::{Board, Cell, Direction, Segment, Snake};
use crate::wardrobe::Pattern;

/// The taper and the gradient come in this many bands, whatever the length.
pub const BANDS: usize = 8;

const NECK_GIRTH: i32 = 78;
const TAIL_GIRTH: i32 = 42;
/// How far the body runs on under the head, which glides the rest of the way.
const NECK_REACH: i32 = 15;
/// The pattern dwindles to nothing here, so that a long snake is no dearer to draw.
const PATTERNED_SEGMENTS: usize = 90;
/// How much wider a lump is than the body, on each side.
const LUMP: i32 = 15;
const HOLE: i32 = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    /// Lines to stroke at [`Body::girth`], from the neck to the tail.
    pub bands: [String; BANDS],
    /// A line through what can be crossed.
    pub thread: String,
    /// Shapes to fill.
    pub pattern: String,
    /// Discs where the body goes into the ground and comes out.
    pub holes: String,
}

impl Body {
    /// How many of the paths' units a cell is wide.
    pub const UNITS: i32 = 100;

    /// `lumps` are the places of the segments that hold a meal, counted from the head.
    pub fn of(board: &Board, snake: &Snake, pattern: Option<Pattern>, lumps: &[usize]) -> Self {
        let (mut bands, mut thread) = (<[PathWriter; BANDS]>::default(), PathWriter::default());
        let mut body = Self::default();
        // Each link is drawn as two halves, since a wrap or a portal may lie between them.
        let last_half = (2 * snake.len()).saturating_sub(5).max(2);
        let band = |half: usize| half.saturating_sub(2) * (BANDS - 1) / last_half;

        for (place, (ahead, behind)) in snake.segments().zip(snake.segments().skip(1)).enumerate() {
            let (is_neck, is_tunnel) = (place == 0, is_tunnel(board, behind, ahead));
            let (front, back) = (band(2 * place), band(2 * place + 1));
            let reach = if is_tunnel { 0 } else { Self::UNITS / 2 };
            let (start, end) = (middle(ahead.cell), middle(behind.cell));
            let exit = beside(ahead.cell, ahead.entered.opposite(), reach);
            let entry = beside(
                behind.cell,
                behind.exited,
                if is_neck { reach.min(NECK_REACH) } else { reach },
            );

            let is_joined = board.is_solid(behind) && (is_neck || board.is_solid(ahead));
            if !is_neck {
                if is_joined { &mut bands[front] } else { &mut thread }.line(start, exit);
            }
            if is_joined { &mut bands[back] } else { &mut thread }.line(entry, end);
            if is_tunnel {
                for (x, y) in [start, end] {
                    _ = write!(body.holes, "M{x} {}a{HOLE} {HOLE} 0 1 0 1 0z", y - HOLE);
                }
            }
            if !board.is_solid(behind) {
                continue;
            }

            let swelling = if lumps.contains(&(place + 1)) { LUMP } else { 0 };
            if swelling > 0 || !is_joined {
                bands[back].circle(end, swelling);
            }
            let dwindling = PATTERNED_SEGMENTS.saturating_sub(place).min(20) as i32;
            if let Some(pattern) = pattern.filter(|_| dwindling > 0 && place + 2 < snake.len()) {
                let girth = (Self::girth(back) + 2 * swelling) * dwindling / 20;
                stamp(&mut body.pattern, pattern, behind, girth);
            }
        }
        Self { bands: bands.map(PathWriter::finish), thread: thread.finish(), ..body }
    }

    pub fn girth(band: usize) -> i32 {
        // It keeps its bulk at first, and narrows most near the tail.
        let (along, whole) = (band as i32, BANDS as i32 - 1);
        NECK_GIRTH - (NECK_GIRTH - TAIL_GIRTH) * along * (along + whole) / (2 * whole * whole)
    }

    /// The style of a band's path: its width, and how far it is toward the tail's colour.
    pub fn band_style(band: usize) -> String {
        format!("stroke-width:{};--along:{}%", Self::girth(band), 100 * band / (BANDS - 1))
    }
}

/// Whether the body gets from one segment to the next other than by a step or a wrap.
fn is_tunnel(board: &Board, behind: Segment, ahead: Segment) -> bool {
    board.neighbour(behind.cell, behind.exited) != Some(ahead.cell)
}

type Point = (i32, i32);

fn middle(cell: Cell) -> Point {
    (Body::UNITS * i32::from(cell.col), Body::UNITS * i32::from(cell.row))
}

fn beside(cell: Cell, way: Direction, reach: i32) -> Point {
    let ((x, y), (rows, cols)) = (middle(cell), way.offset());
    (x + reach * i32::from(cols), y + reach * i32::from(rows))
}

/// Corners as (to the right, forward), in hundredths of the body's girth.
fn outline(pattern: Pattern) -> &'static [(i8, i8)] {
    match pattern {
        Pattern::Chevrons => &[(0, -34), (30, 4), (30, 30), (0, 2), (-30, 30), (-30, 4)],
        Pattern::Diamonds => &[(0, -40), (24, 0), (0, 40), (-24, 0)],
        Pattern::Bars => &[(-34, -11), (34, -11), (34, 11), (-34, 11)],
        Pattern::Stars => {
            &[(0, -36), (10, -10), (36, 0), (10, 10), (0, 36), (-10, 10), (-36, 0), (-10, -10)]
        }
    }
}

fn stamp(path: &mut String, pattern: Pattern, segment: Segment, girth: i32) {
    let ((x, y), (rows, cols)) = (middle(segment.cell), segment.exited.offset());
    let (rows, cols) = (i32::from(rows), i32::from(cols));
    for (corner, &(right, forward)) in outline(pattern).iter().enumerate() {
        let (right, forward) = (i32::from(right) * girth / 100, i32::from(forward) * girth / 100);
        let command = if corner == 0 { 'M' } else { 'L' };
        _ = write!(
            path,
            "{command}{} {}",
            x + forward * cols - right * rows,
            y + forward * rows + right * cols
        );
    }
}

/// Writes lines as a path that names only their corners.
#[derive(Default)]
struct PathWriter {
    path: String,
    /// The straight line that is not written yet, since it may go on.
    open: Option<(Point, Point)>,
}

impl PathWriter {
    fn line(&mut self, from: Point, to: Point) {
        self.open = Some(match self.open {
            Some((start, end)) if end == from && (start.0 == to.0 || start.1 == to.1) => {
                (start, to)
            }
            Some((_, end)) if end == from => {
                self.flush();
                (from, to)
            }
            _ => {
                self.flush();
                _ = write!(self.path, "M{} {}", from.0, from.1);
                (from, to)
            }
        });
    }

    /// Goes round a point in eight strokes, which a wide line makes a disc of.
    fn circle(&mut self, (x, y): Point, radius: i32) {
        self.flush();
        let (long, short) = (radius * 7 / 10, radius * 3 / 10);
        _ = write!(self.path, "M{x} {}", y - radius);
        for (right, down) in [(1, 1), (-1, 1), (-1, -1), (1, -1)] {
            let sides = if right == down {
                [(long, short), (short, long)]
            } else {
                [(short, long), (long, short)]
            };
            for (across, along) in sides {
                _ = write!(self.path, "l{} {}", right * across, down * along);
            }
        }
    }

    fn flush(&mut self) {
        if let Some((_, (x, y))) = self.open.take() {
            _ = write!(self.path, "L{x} {y}");
        }
    }

    fn finish(mut self) -> String {
        self.flush();
        self.path
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::game::testing::{pictured, play};

    fn body_of(game: &Game, lumps: &[usize]) -> Body {
        Body::of(game.board(), &game.board().snakes()[0], Some(Pattern::Bars), lumps)
    }

    fn used_bands(body: &Body) -> Vec<&str> {
        body.bands.iter().map(String::as_str).filter(|path| !path.is_empty()).collect()
    }

    #[test]
    fn it_narrows_from_the_neck_to_the_tail() {
        let girths = Vec::from_iter((0..BANDS).map(Body::girth));
        assert!(girths.is_sorted_by(|one, next| one > next), "{girths:?}");
        assert_eq!((girths[0], girths[BANDS - 1]), (NECK_GIRTH, TAIL_GIRTH));
    }

    #[test]
    fn it_runs_from_under_the_head_to_the_middle_of_the_tail() {
        let body = body_of(&pictured("", "o o o H . A"), &[]);
        assert_eq!(used_bands(&body), ["M215 0L150 0", "M150 0L100 0", "M100 0L50 0", "M50 0L0 0"]);
        assert_eq!(body.bands[BANDS - 1], "M50 0L0 0");
        assert_eq!(body.pattern.matches('M').count(), 2);
    }

    #[test]
    fn a_wrap_draws_no_line_across_the_board_and_no_hole() {
        let mut game = pictured("wrap", ". A o o H");
        play(&mut game, "R");
        let body = body_of(&game, &[]);
        assert_eq!(used_bands(&body), ["M415 0L350 0", "M350 0L300 0"]);
        assert_eq!(body.holes, "");
    }

    #[test]
    fn a_portal_is_a_pair_of_holes() {
        let mut game = pictured("portal", "o H A . .\n. . . . .\n. A . . .");
        play(&mut game, "R");
        assert_eq!(body_of(&game, &[]).holes.matches('M').count(), 2);
    }

    #[test]
    fn a_meal_is_a_lump_on_its_segment() {
        let body = body_of(&pictured("", "o o o H . A"), &[2]);
        assert_eq!(body.bands.concat().matches("M100 -15l").count(), 1);
    }
}

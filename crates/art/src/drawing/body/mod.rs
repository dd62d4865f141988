//! A snake's body as paths, from the tip of its tail to its neck.

use std::fmt::Write;

use engine::{Board, Cell, Direction, Segment, Snake};

use crate::wardrobe::Pattern;

/// The taper and the gradient come in this many bands, whatever the length.
pub const BANDS: usize = 8;

const NECK_WIDTH: i32 = 78;
const TAIL_WIDTH: i32 = 42;
/// How far the body runs on under the head, which glides the rest of the way.
const NECK_REACH: i32 = 15;
/// The pattern shrinks to nothing at this segment, so that a long snake costs no more to draw.
const PATTERNED_SEGMENTS: usize = 90;
/// How much wider a lump is than the body, on each side.
const LUMP: i32 = 15;
const HOLE_RADIUS: i32 = 64;

/// SVG path data, with its origin in the middle of the first cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    /// The lines of each band, from the neck to the tail, to stroke in [`Body::band_style`].
    pub bands: [String; BANDS],
    /// A thin line through the segments that can be crossed.
    pub thread: String,
    /// The shapes on the back, to be filled.
    pub pattern: String,
    /// Discs where the body goes into a portal and comes out.
    pub holes: String,
}

impl Body {
    /// The width of a cell, in the paths' units.
    pub const UNITS: i32 = 100;

    /// `lumps` are the indices of the segments that have a lump, counted from the head.
    pub fn of(board: &Board, snake: &Snake, pattern: Option<Pattern>, lumps: &[usize]) -> Self {
        let (mut bands, mut thread) = (<[PathWriter; BANDS]>::default(), PathWriter::default());
        let mut body = Self::default();
        // Each link is drawn as two halves, since a wrap or a portal may lie between them.
        let last_half = (2 * snake.len()).saturating_sub(5).max(2);
        let band = |half: usize| half.saturating_sub(2) * (BANDS - 1) / last_half;

        for (index, (ahead, behind)) in snake.segments().zip(snake.segments().skip(1)).enumerate() {
            let (is_neck, is_portal) = (index == 0, is_portal(board, behind, ahead));
            let (front, back) = (band(2 * index), band(2 * index + 1));
            let reach = if is_portal { 0 } else { Self::UNITS / 2 };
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
            if is_portal {
                for (x, y) in [start, end] {
                    _ = write!(
                        body.holes,
                        "M{x} {}a{HOLE_RADIUS} {HOLE_RADIUS} 0 1 0 1 0z",
                        y - HOLE_RADIUS
                    );
                }
            }
            if !board.is_solid(behind) {
                continue;
            }

            let swelling = if lumps.contains(&(index + 1)) { LUMP } else { 0 };
            if swelling > 0 || !is_joined {
                bands[back].circle(end, swelling);
            }
            let pattern_size = PATTERNED_SEGMENTS.saturating_sub(index).min(20) as i32;
            if let Some(pattern) = pattern.filter(|_| pattern_size > 0 && index + 2 < snake.len()) {
                let width = (Self::width(back) + 2 * swelling) * pattern_size / 20;
                add_pattern_shape(&mut body.pattern, pattern, behind, width);
            }
        }
        Self { bands: bands.map(PathWriter::finish), thread: thread.finish(), ..body }
    }

    fn width(band: usize) -> i32 {
        // The body keeps its width at first, and narrows most near the tail.
        let (along, whole) = (band as i32, BANDS as i32 - 1);
        NECK_WIDTH - (NECK_WIDTH - TAIL_WIDTH) * along * (along + whole) / (2 * whole * whole)
    }

    /// The style of a band's path: its width, and how far it is toward the tail's colour.
    pub fn band_style(band: usize) -> String {
        format!("stroke-width:{};--along:{}%", Self::width(band), 100 * band / (BANDS - 1))
    }
}

/// Whether the body gets from one segment to the next other than by a step or a wrap.
fn is_portal(board: &Board, behind: Segment, ahead: Segment) -> bool {
    board.neighbour(behind.cell, behind.exited) != Some(ahead.cell)
}

type Point = (i32, i32);

fn middle(cell: Cell) -> Point {
    (Body::UNITS * i32::from(cell.col), Body::UNITS * i32::from(cell.row))
}

fn beside(cell: Cell, direction: Direction, reach: i32) -> Point {
    let ((x, y), (rows, cols)) = (middle(cell), direction.offset());
    (x + reach * i32::from(cols), y + reach * i32::from(rows))
}

/// The corners of a pattern's shape as (to the right, forward), in hundredths of the body's width.
fn outline(pattern: Pattern) -> &'static [(i8, i8)] {
    match pattern {
        Pattern::Chevrons => &[(0, -34), (30, 4), (30, 30), (0, 2), (-30, 30), (-30, 4)],
        Pattern::Diamonds => &[(0, -40), (24, 0), (0, 40), (-24, 0)],
        Pattern::Bars => &[(-34, -11), (34, -11), (34, 11), (-34, 11)],
        Pattern::Stars => {
            &[(0, -36), (10, -10), (36, 0), (10, 10), (0, 36), (-10, 10), (-36, 0), (-10, -10)]
        }
        Pattern::Spots => {
            &[(0, -25), (18, -18), (25, 0), (18, 18), (0, 25), (-18, 18), (-25, 0), (-18, -18)]
        }
        Pattern::Crosses => &[
            (0, -13),
            (19, -32),
            (32, -19),
            (13, 0),
            (32, 19),
            (19, 32),
            (0, 13),
            (-19, 32),
            (-32, 19),
            (-13, 0),
            (-32, -19),
            (-19, -32),
        ],
        Pattern::Zigzags => &[(14, -50), (4, -12), (30, -8), (-14, 50), (-4, 12), (-30, 8)],
    }
}

fn add_pattern_shape(path: &mut String, pattern: Pattern, segment: Segment, width: i32) {
    let ((x, y), (rows, cols)) = (middle(segment.cell), segment.exited.offset());
    let (rows, cols) = (i32::from(rows), i32::from(cols));
    for (corner, &(right, forward)) in outline(pattern).iter().enumerate() {
        let (right, forward) = (i32::from(right) * width / 100, i32::from(forward) * width / 100);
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
    pending: Option<(Point, Point)>,
}

impl PathWriter {
    fn line(&mut self, from: Point, to: Point) {
        self.pending = Some(match self.pending {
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

    /// Goes round a point in eight strokes, which look like a disc when the line is wide.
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
        if let Some((_, (x, y))) = self.pending.take() {
            _ = write!(self.path, "L{x} {y}");
        }
    }

    fn finish(mut self) -> String {
        self.flush();
        self.path
    }
}

#[cfg(test)]
mod tests;

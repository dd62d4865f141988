//! Lays out a snake: blocks that slide along a spine.

use engine::{Board, Cell, Direction, Snake};

use super::Boxes;
use super::pose::{FULL_SIZE, FloorPoint, Pose};
use super::shapes::{HOLE, SnakeShapes};
use crate::look::Paint;
use crate::lookup::look_of;
use crate::wardrobe::colour_seat;

/// The last few segments shrink by this much each, down to the tip of the tail.
const TAPER: i8 = 6;
const TAPERED_SEGMENTS: usize = 4;
/// Segments that can be crossed are small beads on a thread, so that they look like a gap.
const FAINT_SIZE: i8 = 26;
const THREAD_SIZE: i8 = 12;

/// How to show the snakes of one board.
pub struct SnakeLayout<'a> {
    pub board: &'a Board,
    pub shapes: &'a SnakeShapes,
    /// The way that the first seat is steering.
    pub heading: Direction,
    /// Whether the snakes moved in the step that is gliding.
    pub moved: bool,
    pub is_lit: &'a dyn Fn(Cell) -> bool,
}

impl SnakeLayout<'_> {
    pub fn add_all(&self, boxes: &mut Boxes) {
        for (index, snake) in self.board.snakes().iter().enumerate() {
            self.add(boxes, snake, colour_seat(snake, index));
        }
    }

    fn add(&self, boxes: &mut Boxes, snake: &Snake, seat: usize) {
        let paint_override = seat.checked_sub(1).map(|other| Paint::OTHER_SNAKES[other]);
        let Self { board, shapes, heading, moved, is_lit } = *self;
        let mut segments = snake.segments().enumerate().peekable();
        while let Some((index, segment)) = segments.next() {
            let (cell, direction, behind) =
                (segment.cell, segment.entered, snake.len() - 1 - index);
            let joins_faint = segments.peek().is_some_and(|&(_, next)| !board.is_solid(next));
            let next = segments.peek().map(|(_, next)| next.cell);
            let (is_head, is_tail) = (index == 0, next.is_none());
            let (shape, facing) = if is_head {
                (shapes.head, snake.own_direction(heading))
            } else {
                (shapes.body, direction)
            };
            let is_faint = !is_head && !board.is_solid(segment);
            let size = match (is_head, is_faint) {
                (true, _) => FULL_SIZE,
                (_, true) => FAINT_SIZE,
                _ => segment_size(behind),
            };
            let point = FloorPoint::of(cell, board.size());
            let mut add = |shape, pose| boxes.add(shape, Pose { paint_override, is_faint, ..pose });
            if !is_lit(cell) {
                continue;
            }

            // A wrap or a portal lies between this cell and the one that the segment left.
            let adjacent = cell.shifted(direction.opposite().offset());
            let jumped = next.map_or(!board.size().contains(adjacent), |next| next != adjacent);
            let slides = moved && !(is_tail && snake.has_grown);
            // Nothing crosses such a gap: the segment comes in from the edge of its own cell.
            let back = point.toward(direction, if jumped { -1 } else { -2 });

            let block = Pose::at(point).facing(facing).sized(size, size);
            let block = if slides { block.coming_from(back) } else { block };
            add(shape, block);
            if is_head {
                snake.ornaments.iter().for_each(|ornament| add(look_of(ornament).shape, block));
            } else {
                add(shapes.ridges[seat], block);
            }

            // The spine is as thin as the segment behind, which has to cover its end.
            let spine_size = if is_faint || joins_faint {
                THREAD_SIZE
            } else {
                segment_size(behind.saturating_sub(1))
            };
            let mut spine = Pose::between(back, point).sized(spine_size, spine_size);
            if is_tail {
                spine.end = [point; 2];
            }
            if is_head && slides {
                spine = spine.coming_from(back);
            }
            if !is_tail || (slides && !is_head) {
                add(shapes.spine, spine);
            }
            // A stub shows where the body goes into the gap.
            if jumped && let Some(vacated) = next {
                if board.neighbour(vacated, direction) != Some(cell) {
                    [cell, vacated]
                        .into_iter()
                        .for_each(|end| add(HOLE, Pose::at(FloorPoint::of(end, board.size()))));
                }
                let vacated = FloorPoint::of(vacated, board.size());
                let stub = Pose::between(vacated, vacated.toward(direction, 1));
                add(shapes.spine, stub.sized(spine_size, spine_size));
            }
        }
    }
}

/// The size of a segment that has this many others behind it.
fn segment_size(behind: usize) -> i8 {
    FULL_SIZE - TAPER * TAPERED_SEGMENTS.saturating_sub(behind) as i8
}

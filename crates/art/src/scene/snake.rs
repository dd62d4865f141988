//! Lays out a snake: a trunk that tapers from the neck to the tail, with scales that slide along it.

use engine::{Board, Cell, Direction, Segment, Snake};

use super::pose::{FULL_SIZE, FloorPoint, Pose};
use super::shapes::{GHOST_HEAD, GHOST_TRUNK, HOLE};
use super::{Boxes, digits, dragons};
use crate::drawing::Face;
use crate::look::{Paint, RoundedBox};
use crate::lookup::look_of;
use crate::wardrobe::{Build, Dragon};

/// The trunk has [`FULL_SIZE`] at the neck, and this size at the tip of the tail.
const TAIL_SIZE: i8 = 24;
/// Only this many segments have scales, so that a long snake costs one box for each more.
const SCALED_SEGMENTS: usize = 90;
/// Segments that can be crossed are small beads on a thread, so that they look like a gap.
const FAINT_SIZE: i8 = 28;
const THREAD_SIZE: i8 = 10;
/// A seat's number grows with the board, by this much a cell, so that a phone can still show it.
const NUMBER_SIZE_PER_CELL: u8 = 5;

/// How to show one snake.
pub struct SnakeLayout<'a> {
    pub board: &'a Board,
    pub snake: &'a Snake,
    /// The seat whose colours it has, and its dragon. A ghost has no dragon.
    pub seat: usize,
    pub dragon: Option<&'a Dragon>,
    pub facing: Direction,
    pub has_crashed: bool,
    pub shows_seat: bool,
    /// Whether it moved in the step that is gliding.
    pub moved: bool,
    pub is_lit: &'a dyn Fn(Cell) -> bool,
}

impl SnakeLayout<'_> {
    pub fn add(&self, boxes: &mut Boxes) {
        let mut segments = self.snake.segments().enumerate().peekable();
        while let Some((index, segment)) = segments.next() {
            let next = segments.peek().map(|&(_, next)| next);
            if !(self.is_lit)(segment.cell) {
                continue;
            }
            // A wrap or a portal lies between this cell and the one that the segment left.
            let adjacent = segment.cell.shifted(segment.entered.opposite().offset());
            let jumped =
                next.map_or(!self.board.size().contains(adjacent), |next| next.cell != adjacent);
            // Nothing crosses such a gap: the segment comes in from the edge of its own cell.
            let point = self.point_of(segment.cell);
            let back = point.toward(segment.entered, if jumped { -1 } else { -2 });
            let slides = self.moved && !(next.is_none() && self.snake.has_grown);
            let pose = Pose {
                seat: self.seat,
                toward_tail: self.percent_along(index) as i8,
                is_faint: index > 0 && !self.board.is_solid(segment),
                ..Pose::at(point).coming_from(if slides { back } else { point })
            };

            if index == 0 {
                self.add_head(boxes, pose);
            } else if let Some(dragon) = self.dragon {
                let along = if next.is_some() { segment.entered } else { segment.exited };
                self.add_segment(boxes, dragon, index, pose.facing(along));
            }
            let link = match next {
                // The head draws the neck out, and the tail draws the last link in.
                Some(_) if index == 0 && slides => Pose { end: [back, point], ..pose },
                Some(_) => Pose { start: [back, point], end: [back, point], ..pose },
                None if index > 0 && slides => Pose { start: [back, point], ..pose },
                None => pose,
            };
            let is_thread = pose.is_faint || next.is_some_and(|next| !self.board.is_solid(next));
            if self.snake.len() > 1 {
                self.add_link(boxes, index, is_thread, link);
            }
            if let Some(next) = next.filter(|_| jumped) {
                self.add_gap(boxes, index, [segment, next], is_thread, pose);
            }
        }
    }

    fn add_head(&self, boxes: &mut Boxes, pose: Pose) {
        let turned = pose.facing(self.facing);
        let Some(dragon) = self.dragon else { return boxes.add(GHOST_HEAD, turned) };
        let face = Face::of(self.board, self.snake, self.facing, self.has_crashed);
        dragons::add_head(boxes, dragon, face, turned);
        self.snake.ornaments.iter().for_each(|ornament| boxes.add(look_of(ornament).shape, turned));
        if self.shows_seat {
            let side = self.board.size().cols.max(self.board.size().rows);
            let size = side.saturating_mul(NUMBER_SIZE_PER_CELL).clamp(70, 127) as i8;
            let (number, paints) = (self.snake.seat as u8 + 1, (Paint::Pupil, Paint::White));
            digits::add_number(boxes, number, paints, pose.sized(size, size));
        }
    }

    /// Adds what slides along the trunk with a segment.
    fn add_segment(&self, boxes: &mut Boxes, dragon: &Dragon, index: usize, pose: Pose) {
        let size = if pose.is_faint { FAINT_SIZE } else { self.size_at(index) };
        let pose = pose.sized(size, size);
        if self.is_squares() {
            return boxes.add(dragons::SQUARE, pose);
        }
        if index + 1 == self.snake.len() {
            boxes.add(dragons::tail_tip(dragon), pose);
        } else if index <= SCALED_SEGMENTS && !pose.is_faint {
            boxes.add(dragons::scales(dragon.pattern), pose);
        }
    }

    /// Adds the trunk between the segment at `index` and the one behind it.
    fn add_link(&self, boxes: &mut Boxes, index: usize, is_thread: bool, pose: Pose) {
        let (front, back) = (self.size_at(index), self.size_at(index + 1));
        let trunk = if self.dragon.is_some() { dragons::TRUNK } else { GHOST_TRUNK };
        let (size, part) = if is_thread {
            (THREAD_SIZE, trunk)
        } else if self.is_squares() {
            (TAIL_SIZE, RoundedBox { middle: [0, 60, 0], ..trunk })
        } else {
            (front, trunk.tapered((100 - 100 * i32::from(back) / i32::from(front)) as i8))
        };
        boxes.add_box(part, pose.sized(size, size));
        if is_thread && index > 0 && !self.is_squares() {
            // With no trunk behind it, the segment itself has to show.
            let size = if pose.is_faint { FAINT_SIZE } else { front };
            let bead = [pose.end[1]; 2];
            boxes.add_box(trunk, Pose { start: bead, end: bead, ..pose.sized(size, size) });
        }
    }

    /// Adds a stub where the body goes into a wrap or a portal, and a portal's holes.
    fn add_gap(
        &self,
        boxes: &mut Boxes,
        index: usize,
        [ahead, behind]: [Segment; 2],
        is_thread: bool,
        pose: Pose,
    ) {
        let vacated = self.point_of(behind.cell);
        if self.board.neighbour(behind.cell, ahead.entered) != Some(ahead.cell) {
            boxes.add(HOLE, Pose::at(vacated));
            boxes.add(HOLE, Pose::at(self.point_of(ahead.cell)));
        }
        let stub = [vacated, vacated.toward(ahead.entered, 1)];
        self.add_link(boxes, index + 1, is_thread, Pose { start: stub, end: stub, ..pose });
    }

    /// The trunk keeps its width at first, and narrows most near the tail. Squares keep theirs.
    fn size_at(&self, index: usize) -> i8 {
        let along = if self.is_squares() { 0 } else { self.percent_along(index) };
        FULL_SIZE - (i32::from(FULL_SIZE - TAIL_SIZE) * along * along / (100 * 100)) as i8
    }

    fn is_squares(&self) -> bool {
        self.dragon.is_some_and(|dragon| dragon.build == Build::Squares)
    }

    fn percent_along(&self, index: usize) -> i32 {
        (100 * index / (self.snake.len() - 1).max(1)).min(100) as i32
    }

    fn point_of(&self, cell: Cell) -> FloorPoint {
        FloorPoint::of(cell, self.board.size())
    }
}

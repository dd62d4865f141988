use std::collections::VecDeque;

use crate::spawn::Spawn;
use crate::{Cell, Direction, Kind, Size};

/// One cell of a snake.
///
/// Neighbouring segments can lie apart, so the ways in and out cannot be read from their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub cell: Cell,
    pub entered: Direction,
    pub exited: Direction,
    /// It can be crossed.
    pub is_faint: bool,
}

impl Segment {
    #[inline(always)]
    pub(crate) fn straight(cell: Cell, direction: Direction) -> Self {
        Self { cell, entered: direction, exited: direction, is_faint: false }
    }
}

/// One of the snakes on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// The head is first. Only the board changes these, since it keeps count of what lies on each
    /// cell.
    pub(crate) segments: VecDeque<Segment>,
    /// The direction that the snake goes in when it is not turned.
    pub heading: Direction,
    /// The seat that steers it. The snakes of one seat grow together.
    pub seat: usize,
    /// The snake goes in the opposite direction to the one that its seat steers.
    pub(crate) is_mirrored: bool,
    /// The snake's next step follows its heading, however it is steered.
    pub is_forced: bool,
    /// The steps for which its tail will stand still.
    pub growth: u16,
    /// The steps for which only a wall can stop it.
    pub immunity: u32,
    /// What is drawn on its head.
    pub ornaments: Vec<&'static Kind>,
    /// The segment that its head left on the last step.
    pub(crate) previous_head: Segment,
    /// Its tail stood still on the last step.
    pub has_grown: bool,
}

impl Snake {
    /// An [`immunity`](Self::immunity) that never wears off.
    pub const PERMANENT: u32 = u32::MAX;

    pub(crate) fn new(spawn: &Spawn, seat: usize) -> Self {
        let head = Segment::straight(spawn.head, spawn.body_side.opposite());
        Self {
            segments: VecDeque::from([head]),
            heading: spawn.heading,
            seat,
            is_mirrored: false,
            is_forced: false,
            growth: 0,
            immunity: 0,
            ornaments: Vec::new(),
            previous_head: head,
            has_grown: false,
        }
    }

    /// The segments, from head to tail.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> + ExactSizeIterator {
        self.segments.iter().copied()
    }

    #[expect(clippy::len_without_is_empty, reason = "a snake always has its head")]
    pub fn len(&self) -> usize {
        self.segments.len()
    }

    #[inline(always)]
    pub fn head(&self) -> Segment {
        *self.segments.front().expect("a snake keeps its head")
    }

    pub fn tail(&self) -> Segment {
        self.segments[self.segments.len() - 1]
    }

    /// Where heads meet, only one that is stronger than all the others lives.
    pub fn strength(&self) -> (bool, usize) {
        (self.immunity > 0, self.len())
    }

    #[inline(always)]
    pub fn is_into_neck(&self, direction: Direction) -> bool {
        self.segments.len() > 1 && direction == self.head().entered.opposite()
    }

    /// The direction that it goes in when it is turned toward `turn`.
    #[inline(always)]
    pub(crate) fn direction_for(&self, turn: Option<Direction>) -> Direction {
        match turn {
            Some(turn) if !self.is_forced && !self.is_into_neck(turn) => turn,
            _ => self.heading,
        }
    }

    /// Converts a direction that its seat steers into the snake's own, or back.
    pub fn own_direction(&self, direction: Direction) -> Direction {
        if self.is_mirrored { direction.opposite() } else { direction }
    }

    /// Converts a cell of its seat's first snake into the snake's own, or back.
    pub fn own_cell(&self, size: Size, cell: Cell) -> Cell {
        if self.is_mirrored { size.opposite(cell) } else { cell }
    }

    pub(crate) fn set_ornament(&mut self, ornament: &'static Kind, is_worn: bool) {
        self.ornaments.retain(|worn| *worn != ornament);
        self.ornaments.extend(is_worn.then_some(ornament));
    }
}

use std::collections::VecDeque;

use super::spawn::Spawn;
use super::{Cell, Direction, Kind, Size};

/// One cell of a snake.
///
/// Neighbouring segments can lie apart, so the ways in and out cannot be read from their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub cell: Cell,
    pub entered: Direction,
    pub exited: Direction,
    /// It can be crossed.
    pub is_faint: bool,
}

impl Segment {
    #[inline(always)]
    pub(super) fn straight(cell: Cell, way: Direction) -> Self {
        Self { cell, entered: way, exited: way, is_faint: false }
    }
}

/// One of the snakes on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snake {
    /// Head first. Only the board changes this, since it keeps count of what lies on each cell.
    pub(super) segments: VecDeque<Segment>,
    /// The way that it goes when it is not turned.
    pub heading: Direction,
    /// Who steers it. The snakes of one seat grow together.
    pub seat: usize,
    /// It goes the opposite way to the one that its seat steers.
    pub is_contrary: bool,
    /// Its next step goes the way of its heading, however it is steered.
    pub is_held: bool,
    /// The steps for which its tail will stand still.
    pub growth: u16,
    /// The steps for which only a wall can stop it.
    pub immunity: u32,
    /// What is drawn on its head.
    pub ornaments: Vec<&'static Kind>,
    /// The segment that its head left on the last step.
    pub left: Segment,
    /// Its tail stood still on the last step.
    pub has_grown: bool,
}

impl Snake {
    /// An [`immunity`](Self::immunity) that never wears off.
    pub const FOR_EVER: u32 = u32::MAX;

    pub(super) fn new(spawn: &Spawn, seat: usize) -> Self {
        let head = Segment::straight(spawn.head, spawn.body_side.opposite());
        Self {
            segments: VecDeque::from([head]),
            heading: spawn.heading,
            seat,
            is_contrary: false,
            is_held: false,
            growth: 0,
            immunity: 0,
            ornaments: Vec::new(),
            left: head,
            has_grown: false,
        }
    }

    /// From head to tail.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> + ExactSizeIterator {
        self.segments.iter().copied()
    }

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
    pub fn is_into_neck(&self, way: Direction) -> bool {
        self.segments.len() > 1 && way == self.head().entered.opposite()
    }

    /// The way that it goes when its seat steers `way`, and the other way round.
    pub fn own_way(&self, way: Direction) -> Direction {
        if self.is_contrary { way.opposite() } else { way }
    }

    /// Where it is when the first snake of its seat is on `cell`, and the other way round.
    pub fn own_cell(&self, size: Size, cell: Cell) -> Cell {
        if self.is_contrary { size.opposite(cell) } else { cell }
    }

    pub(super) fn wear(&mut self, ornament: &'static Kind, is_worn: bool) {
        self.ornaments.retain(|worn| *worn != ornament);
        self.ornaments.extend(is_worn.then_some(ornament));
    }
}

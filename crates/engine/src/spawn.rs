use crate::{Cell, Direction};

/// Where a snake is set down when a game begins.
#[derive(Clone, Copy)]
pub(crate) struct Spawn {
    pub head: Cell,
    pub heading: Direction,
    /// The side of the head on which the body lies.
    pub body_side: Direction,
    pub length: usize,
}

impl Spawn {
    /// A spawn with the body straight behind the head.
    pub fn straight(head: Cell, heading: Direction, length: usize) -> Self {
        Self { head, heading, body_side: heading.opposite(), length }
    }
}

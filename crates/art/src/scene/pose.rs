//! Where a shape stands, in the small whole numbers that the shaders take.

use engine::{Cell, Direction, Size};

use crate::look::Paint;

/// The scale at which a shape has the size that it is described with.
pub const FULL_SIZE: i8 = 50;
/// One whole turn, clockwise from facing up.
pub const FULL_TURN: i8 = 120;

/// A point of the floor, in half cells from its middle, so that edges have whole numbers too.
#[derive(Clone, Copy)]
pub struct FloorPoint {
    pub x: i8,
    pub z: i8,
}

impl FloorPoint {
    /// The middle of `cell`.
    pub fn of(cell: Cell, size: Size) -> Self {
        let centred = |place: u8, side: u8| (2 * place + 1) as i8 - side as i8;
        Self { x: centred(cell.col, size.cols), z: centred(cell.row, size.rows) }
    }

    pub fn toward(self, direction: Direction, half_cells: i8) -> Self {
        let (rows, cols) = direction.offset();
        Self { x: self.x + cols * half_cells, z: self.z + rows * half_cells }
    }
}

/// Where a shape is at the start and at the end of a glide.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The shape is stretched between two points, which are mostly the same.
    pub start: [FloorPoint; 2],
    pub end: [FloorPoint; 2],
    pub start_size: i8,
    pub end_size: i8,
    pub turn: i8,
    /// This replaces the main paint of an apple or a portal.
    pub pair_paint: Option<Paint>,
    /// The seat whose dragon the shape is part of.
    pub seat: usize,
    /// The percentage of the tail's colour in the neck's.
    pub toward_tail: i8,
    /// A faint shape's solid boxes are drawn as glass.
    pub is_faint: bool,
}

impl Pose {
    pub fn at(point: FloorPoint) -> Self {
        Self::between(point, point)
    }

    pub fn between(one: FloorPoint, other: FloorPoint) -> Self {
        let ends = [one, other];
        Self {
            start: ends,
            end: ends,
            start_size: FULL_SIZE,
            end_size: FULL_SIZE,
            turn: 0,
            pair_paint: None,
            seat: 0,
            toward_tail: 0,
            is_faint: false,
        }
    }

    pub fn coming_from(self, point: FloorPoint) -> Self {
        Self { start: [point; 2], ..self }
    }

    pub fn sized(self, start_size: i8, end_size: i8) -> Self {
        Self { start_size, end_size, ..self }
    }

    pub fn turned(self, turn: i8) -> Self {
        Self { turn, ..self }
    }

    pub fn facing(self, direction: Direction) -> Self {
        self.turned(direction as i8 * (FULL_TURN / 4))
    }
}

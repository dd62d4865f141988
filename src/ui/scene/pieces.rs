//! The list of boxes that the shaders draw, and its format.

use crate::game::look::{Finish, Paint, RoundedBox, Shape};
use crate::game::{Cell, Direction, Size};

/// A box is this many of the vertex shader's inputs, each of four signed bytes.
pub const ATTRIBUTES: usize = 5;
pub const BYTES_PER_BOX: usize = 4 * ATTRIBUTES;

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
    /// The shape is stretched between two spots, which are mostly the same.
    pub start: [FloorPoint; 2],
    pub end: [FloorPoint; 2],
    pub start_size: i8,
    pub end_size: i8,
    pub turn: i8,
    /// Takes the place of the paints that a snake, an apple or a portal mostly has.
    pub dye: Option<Paint>,
    /// Turns what is solid to glass.
    pub is_faint: bool,
}

impl Pose {
    pub fn at(spot: FloorPoint) -> Self {
        Self::between(spot, spot)
    }

    pub fn between(one: FloorPoint, other: FloorPoint) -> Self {
        let ends = [one, other];
        Self {
            start: ends,
            end: ends,
            start_size: FULL_SIZE,
            end_size: FULL_SIZE,
            turn: 0,
            dye: None,
            is_faint: false,
        }
    }

    pub fn coming_from(self, spot: FloorPoint) -> Self {
        Self { start: [spot; 2], ..self }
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

/// The boxes of one frame.
#[derive(Default)]
pub struct Pieces {
    opaque: Vec<u8>,
    /// What can be seen through must be drawn after what is behind it.
    glass: Vec<u8>,
}

impl Pieces {
    pub fn add(&mut self, shape: Shape, pose: Pose) {
        shape.iter().for_each(|&part| self.add_part(part, pose));
    }

    pub fn add_part(&mut self, part: RoundedBox, pose: Pose) {
        let Pose { start, end, start_size, end_size, turn, dye, is_faint } = pose;
        let RoundedBox { finish, paint, middle: [x, y, z], half, radius } = part;
        let finish = if is_faint && finish == Finish::Solid { Finish::Glass } else { finish };
        let takes_dye = matches!(paint, Paint::Snake | Paint::Head | Paint::Apple | Paint::Portal);
        let paint = dye.filter(|_| takes_dye).unwrap_or(paint);
        let attributes: [[i8; 4]; ATTRIBUTES] = [
            [start[0].x, start[0].z, start[1].x, start[1].z],
            [end[0].x, end[0].z, end[1].x, end[1].z],
            [start_size, end_size, turn, 0],
            [x, y, z, finish as i8 * Paint::SLOTS as i8 + paint as i8],
            [half[0], half[1], half[2], radius],
        ];
        let list = if finish == Finish::Glass { &mut self.glass } else { &mut self.opaque };
        list.extend(attributes.as_flattened().iter().map(|&byte| byte as u8));
    }

    /// In drawing order.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.opaque.append(&mut self.glass);
        self.opaque
    }
}

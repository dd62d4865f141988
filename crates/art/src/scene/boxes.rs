//! The list of boxes that the shaders draw, and its format.

use super::pose::Pose;
use crate::look::{Material, Paint, RoundedBox, Shape};

/// A box is this many of the vertex shader's inputs, each of four signed bytes.
pub const ATTRIBUTES: usize = 5;
pub const BYTES_PER_BOX: usize = 4 * ATTRIBUTES;

/// The boxes of one frame.
#[derive(Default)]
pub struct Boxes {
    opaque: Vec<u8>,
    /// What can be seen through must be drawn after what is behind it.
    glass: Vec<u8>,
}

impl Boxes {
    pub(super) fn add(&mut self, shape: Shape, pose: Pose) {
        shape.iter().for_each(|&part| self.add_box(part, pose));
    }

    pub(super) fn add_box(&mut self, part: RoundedBox, pose: Pose) {
        let Pose { start, end, start_size, end_size, turn, paint_override, is_faint } = pose;
        let RoundedBox { material, paint, middle: [x, y, z], half_size, radius } = part;
        let material =
            if is_faint && material == Material::Solid { Material::Glass } else { material };
        let can_be_overridden =
            matches!(paint, Paint::Snake | Paint::Head | Paint::Apple | Paint::Portal);
        let paint = paint_override.filter(|_| can_be_overridden).unwrap_or(paint);
        let attributes: [[i8; 4]; ATTRIBUTES] = [
            [start[0].x, start[0].z, start[1].x, start[1].z],
            [end[0].x, end[0].z, end[1].x, end[1].z],
            [start_size, end_size, turn, 0],
            [x, y, z, material as i8 * Paint::SLOTS as i8 + paint as i8],
            [half_size[0], half_size[1], half_size[2], radius],
        ];
        let list = if material == Material::Glass { &mut self.glass } else { &mut self.opaque };
        list.extend(attributes.as_flattened().iter().map(|&byte| byte as u8));
    }

    /// The vertex buffer, with the boxes in drawing order.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.opaque.append(&mut self.glass);
        self.opaque
    }
}

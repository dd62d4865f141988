//! The list of boxes that the shaders draw, and its format.

use super::pose::Pose;
use crate::look::{Material, Paint, RoundedBox};

/// A box is this many of the vertex shader's inputs, each of four signed bytes.
pub const ATTRIBUTES: usize = 6;
pub const BYTES_PER_BOX: usize = 4 * ATTRIBUTES;

/// The shaders count angles in units of this many degrees.
const DEGREES: i16 = 3;

/// The boxes of one frame.
#[derive(Default)]
pub struct Boxes {
    opaque: Vec<u8>,
    /// What can be seen through must be drawn after what is behind it.
    glass: Vec<u8>,
}

impl Boxes {
    pub(super) fn add(&mut self, shape: &[RoundedBox], pose: Pose) {
        shape.iter().for_each(|&part| self.add_box(part, pose));
    }

    /// Adds the right half of a thing, and its mirror image.
    pub(super) fn add_both_sides(&mut self, half: &[RoundedBox], pose: Pose) {
        for &part in half {
            self.add_box(part, pose);
            self.add_box(part.mirrored(), pose);
        }
    }

    pub(super) fn add_box(&mut self, part: RoundedBox, pose: Pose) {
        let Pose { start, end, start_size, end_size, turn, .. } = pose;
        let RoundedBox { material, paint, middle: [x, y, z], half_size, radius, .. } = part;
        let material =
            if pose.is_faint && material == Material::Solid { Material::Glass } else { material };
        let is_paired = matches!(paint, Paint::Apple | Paint::Portal);
        let slot = pose.pair_paint.filter(|_| is_paired).unwrap_or(paint).slot(pose.seat);
        let blend = if paint == Paint::Neck { pose.toward_tail } else { 0 };
        let attributes: [[i8; 4]; ATTRIBUTES] = [
            [start[0].x, start[0].z, start[1].x, start[1].z],
            [end[0].x, end[0].z, end[1].x, end[1].z],
            [start_size, end_size, turn, material as i8],
            [x, y, z, slot as i8],
            [half_size[0], half_size[1], half_size[2], radius],
            [(part.pitch / DEGREES) as i8, (part.yaw / DEGREES) as i8, part.taper, blend],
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

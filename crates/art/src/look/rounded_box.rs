use super::Paint;

/// One rounded box of a thing that faces up.
///
/// Lengths are hundredths of a cell: x to the right, y up and z backward.
#[derive(Clone, Copy)]
pub struct RoundedBox {
    pub material: Material,
    pub paint: Paint,
    pub middle: [i8; 3],
    /// How far the box reaches from its middle along each axis.
    pub half_size: [i8; 3],
    /// How far its edges are rounded.
    pub radius: i8,
    /// The degrees by which its back end is raised, and then swung to the right.
    pub pitch: i16,
    pub yaw: i16,
    /// The percentage by which its back end is thinner than its front.
    pub taper: i8,
}

impl RoundedBox {
    pub const fn angled(self, pitch: i16, yaw: i16) -> Self {
        Self { pitch, yaw, ..self }
    }

    pub const fn tapered(self, taper: i8) -> Self {
        Self { taper, ..self }
    }

    /// The same box on the other side of the thing.
    pub const fn mirrored(self) -> Self {
        let [x, y, z] = self.middle;
        Self { middle: [-x, y, z], yaw: -self.yaw, ..self }
    }
}

/// The boxes of one thing.
pub type Shape = &'static [RoundedBox];

/// How a box is shaded. The shaders know these by number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Material {
    Solid,
    Glass,
    /// This material and those after it lie flat on the floor.
    Grid,
    Ring,
    /// A ring that fades as the glide ends.
    Ripple,
}

pub const fn solid(paint: Paint, middle: [i8; 3], half_size: [i8; 3], radius: i8) -> RoundedBox {
    let material = Material::Solid;
    RoundedBox { material, paint, middle, half_size, radius, pitch: 0, yaw: 0, taper: 0 }
}

pub const fn glass(paint: Paint, middle: [i8; 3], half_size: [i8; 3], radius: i8) -> RoundedBox {
    RoundedBox { material: Material::Glass, ..solid(paint, middle, half_size, radius) }
}

pub const fn ball(paint: Paint, middle: [i8; 3], radius: i8) -> RoundedBox {
    solid(paint, middle, [radius; 3], radius)
}

/// A round spike that points backward until it is [angled](RoundedBox::angled).
pub const fn cone(paint: Paint, middle: [i8; 3], radius: i8, half_length: i8) -> RoundedBox {
    solid(paint, middle, [radius, radius, half_length], radius).tapered(80)
}

pub const fn flat(material: Material, paint: Paint, radius: i8) -> RoundedBox {
    RoundedBox { material, ..ball(paint, [0; 3], radius) }
}

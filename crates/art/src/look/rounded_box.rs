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
    RoundedBox { material: Material::Solid, paint, middle, half_size, radius }
}

pub const fn glass(paint: Paint, middle: [i8; 3], half_size: [i8; 3], radius: i8) -> RoundedBox {
    RoundedBox { material: Material::Glass, paint, middle, half_size, radius }
}

pub const fn ball(paint: Paint, middle: [i8; 3], radius: i8) -> RoundedBox {
    solid(paint, middle, [radius; 3], radius)
}

pub const fn flat(material: Material, paint: Paint, radius: i8) -> RoundedBox {
    RoundedBox { material, paint, middle: [0; 3], half_size: [radius; 3], radius }
}

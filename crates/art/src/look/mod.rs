//! The types that describe how a thing looks: SVG paths when flat, and rounded boxes in 3D.

mod flat_path;
mod kind_look;
mod paint;
mod rounded_box;

pub use flat_path::{FlatPath, fill, stroke, translucent};
pub use kind_look::{Look, LookTable};
pub use paint::Paint;
pub use rounded_box::{Material, RoundedBox, Shape, ball, cone, flat, glass, solid};

//! The 3D scene, as data for the shaders in `src/app/arena`.
//!
//! Each [`Frame`] is laid out once as a list of rounded boxes that know where their glide starts
//! and ends. The shaders do the rest, so an animation frame only sends the time and the camera.

mod boxes;
mod digits;
mod dragons;
mod foods;
mod frame;
mod layout;
mod palette;
mod pose;
mod shapes;
mod snake;

#[cfg(test)]
mod tests;

pub use boxes::{ATTRIBUTES, BYTES_PER_BOX, Boxes};
pub use frame::{Frame, Snapshot};
pub use layout::lay_out;
pub use palette::{Palette, read_palette};

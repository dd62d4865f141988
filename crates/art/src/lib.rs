//! How everything looks, flat and in 3D. It knows no browser.
//!
//! The engine says what is on the board. `twists/` and `terrain.rs` give each of its kinds a look,
//! which [`drawing`] and [`pictures`] turn into SVG, and [`scene`] into boxes for WebGL.

pub mod drawing;
mod look;
mod lookup;
mod markup;
pub mod perspective;
pub mod pictures;
pub mod scene;
mod svg;
mod terrain;
mod twists;
pub mod wardrobe;

pub use svg::Svg;

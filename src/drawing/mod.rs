//! The flat board's pictures, as SVG markup and path data. It knows no browser or signal.
//!
//! The markup holds only numbers and text from the source, which is what makes it safe.

pub mod art;
mod body;
mod face;
pub mod figure;
mod meals;
pub mod picture;
pub mod sketch;
mod stride;
mod viewport;

pub use body::{BANDS, Body};
pub use face::{Face, Mood};
pub use meals::Meals;
pub use stride::Stride;
pub use viewport::Viewport;

//! What the flat board is drawn from: the look of each cell, the sprites, and SVG path data.

mod apple;
mod body;
mod cell;
mod dialog_place;
pub mod dragon;
mod face;
mod lumps;
mod name_tags;
pub mod overlay;
mod straight_glide;
mod viewport;

pub use apple::AppleSprite;
pub use body::{BANDS, Body};
pub use cell::CellLook;
pub use dialog_place::{Area, DialogPlace};
pub use face::{Face, Mood};
pub use lumps::Lumps;
pub use name_tags::TagPlace;
pub use straight_glide::StraightGlide;
pub use viewport::Viewport;

pub use crate::markup::CELL_VIEW_BOX;

//! The quest's five worlds as landscapes: a stretch of the map for each, and a view of it.

mod landscape;
mod scenery;
mod trail;

pub use landscape::{map, view};
pub use trail::Trail;

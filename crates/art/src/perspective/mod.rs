//! How the 3D arena is looked at: where the camera stands, how a player moves it, and which
//! point of the canvas shows which point of the floor.

mod camera;
mod gesture;
mod projection;

pub use camera::{Camera, CameraMove, Nudge};
pub use gesture::Gesture;
pub use projection::Projection;

//! The player's devices: the keyboard, the pointer and gamepads.

mod direction_pad;
mod extras;
mod input;

pub use direction_pad::DirectionPad;
pub use extras::ExtraDevices;
pub use input::Devices;

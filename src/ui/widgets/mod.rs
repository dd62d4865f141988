//! The few controls that every screen is built from. They take props, and need no context.

mod button;
mod dialog;
mod facts;
mod field;
mod file_button;
mod icon;
mod picker;
mod slider;

pub use button::Button;
pub use dialog::Dialog;
pub use facts::Facts;
pub use field::Field;
pub use file_button::FileButton;
pub use icon::Icon;
pub use picker::{Picker, SpeedPicker};
pub use slider::Slider;

//! The few controls that every screen is built from.

mod button;
mod dialog;
mod fields;
mod flow;
mod icon;

pub use button::Button;
pub use dialog::Dialog;
pub use fields::{Picker, Slider, SpeedPicker, facts};
pub use flow::{Keyed, When};
pub use icon::Icon;

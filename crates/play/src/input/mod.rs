//! What keys, fingers and buttons mean. The browser only says what happened, and the [`Policy`]
//! here decides what comes of it.

mod action;
mod bindings;
mod double_press;
mod event;
mod gamepad_buttons;
mod gamepads;
mod guard;
mod guide;
mod intent;
mod key_press;
mod keyboard;
mod pointer;
mod policy;
mod rebinding;
mod seat_keys;
mod situation;
mod swipe;

#[cfg(test)]
mod tests;

pub use action::Action;
pub use bindings::{Binding, Bindings};
pub use event::{Contact, Corner, Device, Input, Key, PadInput, Target};
pub use gamepads::{Gamepads, PadReading};
pub use guide::{Guide, PlayerControls, Shortcut};
pub use intent::{DeviceIntent, Response};
pub use key_press::KeyPress;
pub use policy::Policy;
pub use rebinding::{RebindIntent, Rebinding};
pub use seat_keys::WAYS;
pub use situation::Situation;
pub use swipe::Swipe;

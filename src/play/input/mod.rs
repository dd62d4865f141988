//! What keys, fingers and buttons mean. The `browser` layer only says what happened, and the
//! [`Policy`] here decides what comes of it.

mod action;
mod bindings;
mod gamepad;
mod guard;
mod intent;
mod key_press;
mod keyboard;
mod pointer;
mod policy;
mod screen_intent;
mod seating;
mod situation;
mod swipe;

#[cfg(test)]
mod tests;

pub use action::Action;
pub use bindings::{Binding, Bindings};
pub use gamepad::PadInput;
pub use intent::Intent;
pub use key_press::KeyPress;
pub use keyboard::Key;
pub use pointer::{Contact, Device};
pub use policy::Policy;
pub use screen_intent::ScreenIntent;
pub use seating::{Corner, Turn};
pub use situation::Situation;

use crate::game::Direction;

const DOUBLE_PRESS_MILLIS: f64 = 500.0;

/// Something that a device did.
#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Press(Contact),
    Drag(Contact),
    Release(Contact),
    /// The browser has taken the pointer for itself.
    Cancel(Contact),
    /// A control is about to be activated, by a pointer or not.
    Click {
        target: Target,
        by_pointer: bool,
    },
    /// With the gamepad's place among those that are connected, and what has focus.
    Pad(PadInput, usize, Target),
}

/// What an input happened on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Board,
    /// The 3D view, on which two fingers move the camera.
    Scene,
    /// A button of the on-screen pad.
    Arrow(Direction),
    /// Menu or Back, which are in the same corner of every screen and always harmless.
    WayOut,
    Button,
    Slider,
    TextField,
    Elsewhere,
}

impl Target {
    fn is_button(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::WayOut | Self::Button)
    }
}

/// What comes of an input.
#[derive(Debug, PartialEq)]
pub enum Response {
    /// It is the browser's.
    Ignore,
    /// Not even the browser may act on it.
    Swallow,
    Send(Intent),
    /// Send it, and let the browser act as well.
    SendAndPass(Intent),
    /// Steer toward these client coordinates, which only the view can turn into a cell.
    PointAt(f32, f32),
    MoveFocus(Direction),
    PressFocused,
}

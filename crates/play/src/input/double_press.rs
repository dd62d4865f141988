//! The rule for second presses, which holds on every screen and for every device.
//!
//! The second half of a double press is dropped if the first half changed the page, or pressed a
//! button that acts once. A player who presses twice wants one action, and has not yet seen what
//! the first press put under the pointer or the focus.

use super::event::{Contact, Input, PadInput, Target};
use super::situation::Layout;

/// Two presses this close together are one double press.
pub const DOUBLE_PRESS_MILLIS: f64 = 500.0;

#[derive(Default)]
pub struct DoublePresses {
    /// The last press that was let through, if it can have done anything but steer.
    first: Option<Press>,
    was_last_dropped: bool,
}

#[derive(Clone, Copy)]
struct Press {
    with: PressedWith,
    target: Target,
    layout: Layout,
    millis: f64,
}

/// What can press a control.
#[derive(Clone, Copy)]
enum PressedWith {
    Pointer(Contact),
    Enter,
    Space,
    Gamepad,
}

impl DoublePresses {
    /// Notes an input, and says whether it is a second press.
    pub fn is_second(&mut self, input: &Input, layout: Layout, millis: f64) -> bool {
        let (with, target) = match input {
            Input::Press(contact) => (PressedWith::Pointer(*contact), contact.target),
            Input::Key(key) if key.key == "Enter" => (PressedWith::Enter, key.target),
            Input::Key(key) if key.key == " " => (PressedWith::Space, key.target),
            Input::Pad { input: PadInput::Accept, focus, .. } => (PressedWith::Gamepad, *focus),
            // Another key, or a scroll, shows that the next press is a new one.
            Input::Key(_) | Input::Pad { .. } | Input::Cancel(_) => {
                *self = Self::default();
                return false;
            }
            Input::Drag(_) | Input::Release(_) | Input::Click { .. } => return false,
        };
        let press = Press { with, target, layout, millis };
        let is_held = matches!(input, Input::Key(key) if key.is_repeat);
        self.was_last_dropped = self.first.is_some_and(|first| {
            (is_held || press.follows_closely(first)) && press.is_unwanted_after(first)
        });
        if !self.was_last_dropped {
            self.first = Some(press).filter(|press| !press.steers());
        }
        self.was_last_dropped
    }

    pub fn was_last_dropped(&self) -> bool {
        self.was_last_dropped
    }
}

impl Press {
    fn follows_closely(self, first: Self) -> bool {
        let is_same_device = match (self.with, first.with) {
            (PressedWith::Pointer(now), PressedWith::Pointer(then)) => now.is_near(then.at),
            (now, then) => std::mem::discriminant(&now) == std::mem::discriminant(&then),
        };
        is_same_device && self.millis - first.millis < DOUBLE_PRESS_MILLIS
    }

    fn is_unwanted_after(self, first: Self) -> bool {
        self.target != Target::BackButton
            && (first.layout != self.layout || first.target == Target::Button)
    }

    fn steers(self) -> bool {
        matches!(self.with, PressedWith::Pointer(_)) && self.target.steers()
    }
}

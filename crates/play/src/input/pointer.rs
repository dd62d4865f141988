//! Swipes and taps of a finger or a pen, and clicks of a mouse.
//!
//! A press is *stray* when it was meant for what was there a moment ago: it is the second half of
//! a double press, or more steering after the crash. A stray press can still become a swipe, but it
//! taps and clicks nothing.

use super::double_press::DOUBLE_PRESS_MILLIS;
use super::event::{Contact, Device, Target};
use super::guard::ResultGuard;
use super::intent::DeviceIntent::{Game, Rebind};
use super::intent::Response::{self, Ignore, PointAt, Send, SendAndPass, Swallow};
use super::rebinding::RebindIntent;
use super::situation::{Layout, Situation};
use super::swipe::Swipe;
use crate::game::GameIntent;

/// A mouse that travels more CSS pixels than this is dragging the camera, or aiming at something else.
const MOUSE_SLOP: f32 = 8.0;
const FINGER_SLOP: f32 = 32.0;

impl Contact {
    pub(super) fn is_near(&self, (x, y): (f32, f32)) -> bool {
        let slop = if self.device == Device::Mouse { MOUSE_SLOP } else { FINGER_SLOP };
        (self.at.0 - x).abs() + (self.at.1 - y).abs() < slop
    }
}

#[derive(Clone, Copy)]
struct Press {
    contact: Contact,
    layout: Layout,
    is_stray: bool,
}

/// The press that is being followed, in case it steers.
struct Gesture {
    press: Press,
    swipe: Swipe,
    is_camera_drag: bool,
}

#[derive(Default)]
pub(super) struct Pointers {
    last_press: Option<Press>,
    gesture: Option<Gesture>,
    last_tap_at_result: Option<f64>,
}

impl Pointers {
    pub fn press(
        &mut self,
        contact: Contact,
        is_second: bool,
        situation: &Situation<'_>,
        guard: &mut ResultGuard,
        millis: f64,
    ) -> Response {
        let layout = situation.layout;
        let is_too_soon =
            layout.has_result && self.may_be_steering(contact) && !guard.admits(millis);
        let is_stray = is_too_soon || is_second;
        let press = Press { contact, layout, is_stray };
        self.last_press = Some(press);

        // A second finger on the scene makes it a camera gesture. Elsewhere the newest finger
        // steers, so that two thumbs can take turns.
        let may_steer = match contact.target {
            Target::Board | Target::Elsewhere => true,
            Target::Scene => contact.is_first,
            _ => false,
        };
        let gesture = Gesture { press, swipe: Swipe::new(contact.at), is_camera_drag: false };
        self.gesture = may_steer.then_some(gesture);

        match contact.target {
            _ if situation.is_rebinding => SendAndPass(Rebind(RebindIntent::Listen(None))),
            Target::Arrow(_) if is_stray => Swallow,
            // A click comes only when the finger lifts, which is too late for a turn.
            Target::Arrow(direction) => Send(Game(GameIntent::toward(direction))),
            _ => Ignore,
        }
    }

    pub fn drag(&mut self, contact: Contact) -> Response {
        let Some(gesture) =
            self.gesture.as_mut().filter(|gesture| gesture.press.contact.id == contact.id)
        else {
            return Ignore;
        };
        if contact.device == Device::Mouse {
            gesture.is_camera_drag |= !contact.is_near(gesture.press.contact.at);
            return Ignore;
        }
        gesture
            .swipe
            .drag_to(contact.at)
            .map_or(Ignore, |way| SendAndPass(Game(GameIntent::toward(way))))
    }

    pub fn release(
        &mut self,
        contact: Contact,
        situation: &Situation<'_>,
        millis: f64,
    ) -> Response {
        let gesture = self.gesture.take_if(|gesture| gesture.press.contact.id == contact.id);
        let tap = gesture.filter(|gesture| gesture.swipe.is_tap() && !gesture.is_camera_drag);
        let Some(Gesture { press, .. }) = tap else { return Ignore };

        let previous = self.last_tap_at_result.take();
        if press.is_stray || press.layout != situation.layout {
            return Ignore;
        }
        if !press.layout.has_result {
            let is_on_board = matches!(press.contact.target, Target::Board | Target::Scene);
            return if is_on_board { PointAt(contact.at.0, contact.at.1) } else { Ignore };
        }
        if previous.is_some_and(|then| millis - then < DOUBLE_PRESS_MILLIS) {
            return SendAndPass(Game(GameIntent::Restart));
        }
        self.last_tap_at_result = Some(millis);
        Ignore
    }

    pub fn cancel(&mut self, contact: Contact) -> Response {
        self.gesture.take_if(|gesture| gesture.press.contact.id == contact.id);
        Ignore
    }

    pub fn click(
        &mut self,
        target: Target,
        by_pointer: bool,
        situation: &Situation<'_>,
    ) -> Response {
        match (self.last_press.filter(|_| by_pointer), target) {
            (None, Target::Arrow(direction)) => Send(Game(GameIntent::toward(direction))),
            // A finger that came down before the crash lifts over whatever is there now.
            (Some(press), _) if press.is_stray || press.layout != situation.layout => Swallow,
            _ => Ignore,
        }
    }

    /// A mouse has to be aimed, so it is still steering only where it has been all along.
    fn may_be_steering(&self, contact: Contact) -> bool {
        let steered_here = |last: Press| {
            (last.contact.target.steers() || last.is_stray) && contact.is_near(last.contact.at)
        };
        contact.device == Device::Finger || self.last_press.is_some_and(steered_here)
    }
}

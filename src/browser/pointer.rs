//! Swipes, taps and double taps, from fingers, pens and mice.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::dom::{is_within, now};
use crate::game::Direction;
use crate::play::input::{HammerGuard, Swipe};

const DOUBLE_TAP_MILLIS: f64 = 500.0;
/// A mouse that travels this far is dragging the camera, not clicking.
const CLICK_SLOP: f32 = 8.0;

pub const EVENTS: [&str; 4] = ["pointerdown", "pointermove", "pointerup", "pointercancel"];

pub enum Gesture {
    Swipe(Direction),
    /// At these client coordinates.
    Tap(f64, f64),
    /// Only while the game has ended.
    DoubleTap,
}

struct Contact {
    id: i32,
    start: (f32, f32),
    swipe: Swipe,
    is_camera_drag: bool,
}

#[derive(Default)]
pub struct Pointer {
    contact: Option<Contact>,
    is_touching: bool,
    last_tap_after_end: Option<f64>,
    guard: HammerGuard,
}

impl Pointer {
    /// Takes each of [`EVENTS`], and gives the gesture that it completes.
    pub fn follow(&mut self, event: &Event, has_ended: bool) -> Option<Gesture> {
        let event: &PointerEvent = event.unchecked_ref();
        let (id, at) = (event.pointer_id(), (event.client_x() as f32, event.client_y() as f32));
        let is_tracked = self.contact.as_ref().is_some_and(|contact| contact.id == id);
        match event.type_().as_str() {
            "pointerdown" => {
                self.is_touching = event.pointer_type() == "touch";
                if !has_ended {
                    self.guard.raise(now());
                }
                // A second finger on the scene makes it a camera gesture. Elsewhere the newest
                // finger steers, so that two thumbs can take turns.
                let is_pinch = !event.is_primary() && is_within(event, "canvas");
                let is_ours = event.button() == 0
                    && !is_pinch
                    && !is_within(event, "button, input, textarea");
                let contact =
                    Contact { id, start: at, swipe: Swipe::new(at), is_camera_drag: false };
                self.contact = is_ours.then_some(contact);
                None
            }
            _ if !is_tracked => None,
            "pointermove" => self.drag(at, event.pointer_type() == "mouse"),
            "pointerup" => {
                let contact = self.contact.take()?;
                (contact.swipe.is_tap() && !contact.is_camera_drag)
                    .then(|| self.tap(at, has_ended))?
            }
            _ => self.contact.take().and(None),
        }
    }

    /// Cancels a click on the end dialog that comes from a finger still tapping at the game.
    /// It has to run before the dialog's buttons do.
    pub fn screen_click(&mut self, event: &Event) {
        if self.is_touching && !self.guard.admits(now()) {
            event.stop_propagation();
        }
    }

    fn drag(&mut self, at: (f32, f32), is_mouse: bool) -> Option<Gesture> {
        let contact = self.contact.as_mut()?;
        if is_mouse {
            let travel = (at.0 - contact.start.0).abs() + (at.1 - contact.start.1).abs();
            contact.is_camera_drag |= travel >= CLICK_SLOP;
            return None;
        }
        contact.swipe.drag_to(at).map(Gesture::Swipe)
    }

    fn tap(&mut self, (x, y): (f32, f32), has_ended: bool) -> Option<Gesture> {
        let (now, previous) = (now(), self.last_tap_after_end.take());
        if !has_ended {
            return Some(Gesture::Tap(x.into(), y.into()));
        }
        if previous.is_some_and(|then| now - then < DOUBLE_TAP_MILLIS) {
            return Some(Gesture::DoubleTap);
        }
        self.last_tap_after_end = self.guard.admits(now).then_some(now);
        None
    }
}

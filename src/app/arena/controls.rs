//! Moves the camera with the mouse, the wheel and two fingers.

use std::rc::Rc;

use art::perspective::Gesture;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent, WheelEvent};

use super::animator::Animator;

type Handler = fn(&Animator, &Event);

const HANDLERS: &[(&str, Handler)] = &[
    ("pointerdown", press),
    ("pointermove", drag),
    ("pointerup", release),
    ("pointercancel", release),
    ("wheel", wheel),
];

/// Events go on to the page, which steers by clicks and swipes.
pub fn listen(animator: &Rc<Animator>) -> Vec<EventListener> {
    let mut listeners = Vec::new();
    for &(name, handle) in HANDLERS {
        let options = EventListenerOptions::enable_prevent_default();
        let moved = Rc::clone(animator);
        let callback = move |event: &Event| handle(&moved, event);
        listeners.push(EventListener::new_with_options(&animator.canvas, name, options, callback));
    }
    listeners
}

fn press(animator: &Animator, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    // A context menu would swallow the release of another button.
    if event.button() == 0 {
        // Capturing lets a drag leave the canvas. It fails only for a pointer that is gone.
        let _ = animator.canvas.set_pointer_capture(event.pointer_id());
        animator.gesture.borrow_mut().press(event.pointer_id(), position(event));
    }
}

fn drag(animator: &Animator, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    let is_mouse = event.pointer_type() == "mouse";
    let nudge = animator.gesture.borrow_mut().drag(event.pointer_id(), position(event), is_mouse);
    if let Some(nudge) = nudge {
        animator.nudge(nudge);
    }
}

fn release(animator: &Animator, event: &Event) {
    animator.gesture.borrow_mut().release(event.unchecked_ref::<PointerEvent>().pointer_id());
}

fn wheel(animator: &Animator, event: &Event) {
    event.prevent_default();
    animator.nudge(Gesture::wheel(event.unchecked_ref::<WheelEvent>().delta_y() as f32));
}

fn position(event: &PointerEvent) -> (f32, f32) {
    (event.client_x() as f32, event.client_y() as f32)
}

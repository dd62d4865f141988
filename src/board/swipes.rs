//! Steering with a finger or a pen. One unbroken drag can make any number of turns.

use gloo_events::EventListener;
use play::GameIntent;
use play::input::Swipe;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, PointerEvent};

use super::controls::Controls;
use crate::browser::dom;

/// The finger that steers, which is the last to have come down.
type Finger = Option<(i32, Swipe)>;

/// Listens until the result is dropped.
pub fn listen(root: &HtmlElement, controls: Controls) -> [EventListener; 4] {
    let finger = std::rc::Rc::new(std::cell::RefCell::new(None));
    ["pointerdown", "pointermove", "pointerup", "pointercancel"].map(|name| {
        let finger = finger.clone();
        dom::listen(root, name, move |event| {
            on_pointer(name, event.unchecked_ref(), &mut finger.borrow_mut(), controls);
        })
    })
}

fn on_pointer(name: &str, event: &PointerEvent, finger: &mut Finger, controls: Controls) {
    let (id, position) = (event.pointer_id(), (event.client_x() as f32, event.client_y() as f32));
    match (name, &mut *finger, controls.hosting.host()) {
        // A swipe that began before the host came is followed to its end.
        ("pointermove", Some((steering, swipe)), _) if *steering == id => {
            if let Some(direction) = swipe.drag_to(position) {
                controls.send(GameIntent::toward(direction));
            }
        }
        (_, Some((steering, _)), _) if *steering == id => *finger = None,
        (_, _, Some(host)) => host.on_pointer(event),
        ("pointerdown", _, None) if event.pointer_type() != "mouse" => {
            *finger = Some((id, Swipe::new(position)));
        }
        _ => {}
    }
}

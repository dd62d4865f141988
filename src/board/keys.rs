//! The keydown handler.

use engine::Direction;
use gloo_events::EventListener;
use play::GameIntent;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, FocusEvent, HtmlElement, KeyboardEvent};

use super::controls::Controls;
use crate::browser::dom;

/// Listens until the result is dropped.
pub fn listen(root: &HtmlElement, controls: Controls) -> [EventListener; 2] {
    let source: EventTarget =
        if controls.hosting.owns_page { dom::window().into() } else { root.clone().into() };
    let board = root.clone();
    [
        dom::listen(&source, "keydown", move |event| on_key(event.unchecked_ref(), controls)),
        // A snake that can no longer be steered must not run on.
        dom::listen(root, "focusout", move |event| {
            let next = event.unchecked_ref::<FocusEvent>().related_target();
            let has_left = !board.contains(next.as_ref().map(JsCast::unchecked_ref));
            if has_left && controls.hosting.is_standalone {
                controls.pause();
            }
        }),
    ]
}

fn on_key(event: &KeyboardEvent, controls: Controls) {
    if let Some(host) = controls.hosting.host() {
        return host.on_key(event);
    }
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    if is_shortcut || dom::is_within(event, "input, textarea, select, [contenteditable]") {
        return;
    }
    // `code` is the key's position, so WASD keeps its shape on every layout.
    let intent = match event.code().as_str() {
        "ArrowUp" | "KeyW" => GameIntent::toward(Direction::Up),
        "ArrowRight" | "KeyD" => GameIntent::toward(Direction::Right),
        "ArrowDown" | "KeyS" => GameIntent::toward(Direction::Down),
        "ArrowLeft" | "KeyA" => GameIntent::toward(Direction::Left),
        "Space" | "Enter" if !dom::is_within(event, "button, a, summary") => GameIntent::Proceed,
        "Escape" => GameIntent::TogglePause,
        // P stands for a word, so it goes by its letter where the layout has that.
        code if event.key().eq_ignore_ascii_case("p")
            || (code == "KeyP" && !event.key().is_ascii()) =>
        {
            GameIntent::TogglePause
        }
        _ => return,
    };
    // Otherwise the page would scroll.
    event.prevent_default();
    if !event.repeat() {
        controls.send(intent);
    }
}

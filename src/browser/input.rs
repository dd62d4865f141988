//! Turns keyboard and pointer events into the [`Input`]s that the game's policy answers.

use engine::Direction;
use play::input::{Contact, Corner, Device, Input, Key, Target};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::dom::document;

/// An event's target is classified by the first selector that it or an ancestor matches.
const TARGETS: [(&str, Target); 7] = [
    (".title button", Target::BackButton),
    ("button:is([aria-pressed], .icon, .play *, [data-repeats] *)", Target::RepeatButton),
    ("button, a, summary", Target::Button),
    ("input[type=range]", Target::Slider),
    ("input, textarea, select, [contenteditable]", Target::TextField),
    ("canvas", Target::Scene),
    (".board", Target::Board),
];

pub fn key(event: &Event) -> Input {
    let event: &KeyboardEvent = event.unchecked_ref();
    Input::Key(Key {
        code: event.code(),
        key: event.key(),
        is_repeat: event.repeat(),
        is_shortcut: event.ctrl_key() || event.alt_key() || event.meta_key(),
        target: target_of(event),
    })
}

/// Converts a pointer event. Hovering and secondary mouse buttons make no input.
pub fn pointer(event: &Event) -> Option<Input> {
    let event: &PointerEvent = event.unchecked_ref();
    let input = match event.type_().as_str() {
        "pointerdown" if event.button() == 0 => Input::Press,
        "pointermove" if event.buttons() != 0 => Input::Drag,
        "pointerup" => Input::Release,
        "pointercancel" => Input::Cancel,
        _ => return None,
    };
    Some(input(Contact {
        id: event.pointer_id(),
        device: if event.pointer_type() == "mouse" { Device::Mouse } else { Device::Finger },
        is_first: event.is_primary(),
        at: (event.client_x() as f32, event.client_y() as f32),
        corner: corner_of(event).unwrap_or_default(),
        target: target_of(event),
    }))
}

/// The quarter that a press is in. The quarters meet at the middle of the board's area.
fn corner_of(event: &PointerEvent) -> Option<Corner> {
    let listener = event.current_target().filter(|_| event.type_() == "pointerdown")?;
    let stage = listener.unchecked_into::<Element>().query_selector(".stage").ok()??;
    let area = stage.get_bounding_client_rect();
    Some(Corner {
        is_right: f64::from(event.client_x()) > area.left() + area.width() / 2.0,
        is_low: f64::from(event.client_y()) > area.top() + area.height() / 2.0,
    })
}

pub fn click(event: &Event) -> Input {
    Input::Click { target: target_of(event), by_pointer: is_by_pointer(event) }
}

/// Whether a click came from a pointer, and not from a key or a gamepad.
pub fn is_by_pointer(click: &Event) -> bool {
    click.unchecked_ref::<MouseEvent>().detail() > 0
}

pub fn focused_target() -> Target {
    document().active_element().map_or(Target::Elsewhere, classify)
}

fn target_of(event: &Event) -> Target {
    event.target().and_then(|target| target.dyn_into().ok()).map_or(Target::Elsewhere, classify)
}

fn classify(element: Element) -> Target {
    let steers = element.get_attribute("data-steers");
    let arrow = Direction::ALL.into_iter().find(|way| Some(way.name()) == steers.as_deref());
    let matches = |(selector, _): &(&str, _)| matches!(element.closest(selector), Ok(Some(_)));
    let other =
        || TARGETS.into_iter().find(matches).map_or(Target::Elsewhere, |(_, target)| target);
    arrow.map_or_else(other, Target::Arrow)
}

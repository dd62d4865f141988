//! Working buttons and sliders with a gamepad.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use super::dom::{document, find, find_all};
use crate::game::Direction;

const CONTROLS: &str = ":is(button:enabled, summary, input[type=range]):not([hidden] *)";

/// Moves focus to the next or previous control, or sideways moves the focused slider.
pub fn move_toward(root: &HtmlElement, direction: Direction) {
    let is_forward = matches!(direction, Direction::Down | Direction::Right);
    if let Some(slider) = focused("input[type=range]").filter(|_| !direction.is_vertical()) {
        return nudge(slider.unchecked_ref(), if is_forward { 1.0 } else { -1.0 });
    }
    let scope = find(root, "dialog[open]");
    let mut controls = find_all(scope.as_ref().unwrap_or(root), CONTROLS);
    if !is_forward {
        controls.reverse();
    }
    let active = document().active_element();
    let is_active = |control: &HtmlElement| active.as_ref() == Some(control.as_ref());
    let next = controls.iter().position(is_active).map_or(0, |place| place + 1);
    // A control that the layout hides takes no focus, so go on until one does.
    for control in controls.iter().cycle().skip(next).take(controls.len()) {
        _ = control.focus();
        if focused(CONTROLS).as_ref() == Some(control) {
            break;
        }
    }
}

pub fn press() {
    if let Some(button) = focused("button, summary") {
        button.click();
    }
}

fn focused(selector: &str) -> Option<HtmlElement> {
    let matches = |element: &Element| element.matches(selector).unwrap_or(false);
    document().active_element().filter(matches).map(JsCast::unchecked_into)
}

fn nudge(slider: &HtmlInputElement, steps: f64) {
    let step = slider.step().parse::<u32>().map_or(1.0, f64::from);
    slider.set_value_as_number(slider.value_as_number() + steps * step);
    for event in ["input", "change"].into_iter().flat_map(Event::new) {
        _ = slider.dispatch_event(&event);
    }
}

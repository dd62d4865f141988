//! Working buttons and sliders with a gamepad.

use engine::Direction;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use super::dom::document;

/// A gamepad visits whatever controls are on the page, so they are found by selector.
const CONTROLS: &str = ":is(button:enabled, summary, input[type=range]):not([hidden] *)";

/// Moves focus to the next or previous control. On a slider, left and right change its value.
pub fn move_toward(root: &HtmlElement, direction: Direction) {
    let is_forward = matches!(direction, Direction::Down | Direction::Right);
    if let Some(slider) = focused("input[type=range]").filter(|_| !direction.is_vertical()) {
        return step_slider(slider.unchecked_ref(), if is_forward { 1.0 } else { -1.0 });
    }
    let dialog = root.query_selector("dialog[open]").ok().flatten();
    let mut controls = controls_in(dialog.as_ref().unwrap_or(root));
    if !is_forward {
        controls.reverse();
    }
    let active = document().active_element();
    let is_active = |control: &HtmlElement| active.as_ref() == Some(control.as_ref());
    let next = controls.iter().position(is_active).map_or(0, |index| index + 1);
    // A control that the layout hides takes no focus, so go on until one does.
    for control in controls.iter().cycle().skip(next).take(controls.len()) {
        _ = control.focus();
        if focused(CONTROLS).as_ref() == Some(control) {
            break;
        }
    }
}

pub fn click_focused() {
    if let Some(button) = focused("button, summary") {
        button.click();
    }
}

fn controls_in(parent: &Element) -> Vec<HtmlElement> {
    let list = parent.query_selector_all(CONTROLS).unwrap_throw();
    (0..list.length()).filter_map(|index| list.item(index)).map(JsCast::unchecked_into).collect()
}

fn focused(selector: &str) -> Option<HtmlElement> {
    let matches = |element: &Element| element.matches(selector).unwrap_or(false);
    document().active_element().filter(matches).map(JsCast::unchecked_into)
}

fn step_slider(slider: &HtmlInputElement, steps: f64) {
    let step = slider.step().parse::<u32>().map_or(1.0, f64::from);
    slider.set_value_as_number(slider.value_as_number() + steps * step);
    for event in ["input", "change"].into_iter().flat_map(Event::new) {
        _ = slider.dispatch_event(&event);
    }
}

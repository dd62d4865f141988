use leptos::html::Div;
use leptos::prelude::*;

use super::lifetime::effect;

/// Keeps an attribute current on an element that another component has made. `None` removes it.
pub fn bind_attribute(
    element: NodeRef<Div>,
    name: &'static str,
    value: impl Fn() -> Option<String> + 'static,
) {
    bind(element, name, Box::new(value));
}

fn bind(element: NodeRef<Div>, name: &'static str, value: Box<dyn Fn() -> Option<String>>) {
    effect(move || {
        let Some(element) = element.get() else { return };
        _ = match value() {
            Some(value) => element.set_attribute(name, &value),
            None => element.remove_attribute(name),
        };
    });
}

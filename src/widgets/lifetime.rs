//! Ties work to the life of a component, and to the moment when it is on the page.

use std::any::Any;

use leptos::prelude::*;

/// Leptos's `Effect`, with its work boxed. That leaves one copy of its code for all its uses.
pub fn effect(run: impl FnMut() + 'static) {
    boxed_effect(Box::new(run));
}

fn boxed_effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

/// Runs `task` later in this frame, when the changes made so far have reached the page.
pub fn after_render(task: impl FnOnce() + 'static) {
    spawn(Box::new(task));
}

fn spawn(task: Box<dyn FnOnce()>) {
    leptos::task::spawn_local(async move { task() });
}

/// Keeps a listener or a timer alive until the current component or effect is cleaned up.
pub fn keep(value: impl Any) {
    StoredValue::<Box<dyn Any>, _>::new_local(Box::new(value));
}

/// Wraps the handler of an `on:` attribute, so that it never runs once its component is cleaned up.
///
/// A component's values are disposed of before its elements leave the page, and leaving fires events
/// of its own, such as `blur`, or `change` on a slider that is being dragged.
pub fn handler<E: 'static>(handle: impl FnMut(E) + 'static) -> Box<dyn FnMut(E)> {
    while_mounted(Box::new(handle))
}

fn while_mounted<E: 'static>(mut handle: Box<dyn FnMut(E)>) -> Box<dyn FnMut(E)> {
    let mounted = StoredValue::new(());
    Box::new(move |event| {
        if !mounted.is_disposed() {
            handle(event);
        }
    })
}

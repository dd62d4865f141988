//! Ties work to the life of a component, and to the moment when it is on the page.

use std::any::Any;

use leptos::prelude::*;

/// Runs `task` later in this frame, when the changes made so far have reached the page.
pub fn after_render(task: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async move { task() });
}

/// Keeps a listener or a timer alive until the current component or effect is cleaned up.
pub fn keep(value: impl Any) {
    StoredValue::<Box<dyn Any>, _>::new_local(Box::new(value));
}

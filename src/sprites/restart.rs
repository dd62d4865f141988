use js_sys::Array;
use leptos::html::Div;
use leptos::prelude::*;

use crate::widgets::lifetime::effect;

/// Fills an element with a static view, and makes that anew whenever a signal that `content` reads
/// has changed. Give the result to the element as its `node_ref`.
///
/// A CSS animation plays when its element is new. Leptos would update the old elements in place,
/// and a keyed list would cost a DOM change for each one that comes or goes. This costs one in all.
pub fn restarting(content: Box<dyn Fn() -> AnyView>) -> NodeRef<Div> {
    let parent = NodeRef::<Div>::new();
    effect(move || {
        if let Some(parent) = parent.get() {
            parent.replace_children_with_node(&Array::from_iter(content().build().elements()));
        }
    });
    parent
}

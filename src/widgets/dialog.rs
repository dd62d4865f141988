use leptos::html;
use leptos::prelude::*;

use super::handler;
use super::lifetime::effect;

/// A modal `<dialog>` that is open for as long as it is mounted.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(into)] class: String,
    /// This runs when the browser closes the dialog, as it does on Escape.
    on_close: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Dialog>,
    children: Children,
) -> impl IntoView {
    effect(move || {
        if let Some(dialog) = node_ref.get() {
            _ = dialog.show_modal();
        }
    });
    // Closing a dialog gives focus back to where it was, and removing it would not.
    on_cleanup(move || {
        if let Some(dialog) = node_ref.try_get_untracked().flatten() {
            dialog.close();
        }
    });

    view! {
        // Escape does not always fire `cancel`, but it always ends in `close`.
        <dialog class=class aria-label=title node_ref=node_ref on:close=handler(move |_| on_close.run(()))>
            <h2>{title.clone()}</h2>
            {children()}
        </dialog>
    }
    .into_any()
}

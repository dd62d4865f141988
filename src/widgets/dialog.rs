use leptos::html;
use leptos::prelude::*;

/// A modal `<dialog>` that is open for as long as it is mounted.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(into)] class: String,
    /// This runs when the browser closes the dialog, as it does on Escape.
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = dialog.get() {
            _ = dialog.show_modal();
        }
    });
    // Closing a dialog gives focus back to where it was, and removing it would not.
    on_cleanup(move || {
        if let Some(dialog) = dialog.try_get_untracked().flatten() {
            dialog.close();
        }
    });

    view! {
        // Escape does not always fire `cancel`, but it always ends in `close`. So does unmounting,
        // by when the callback may be gone.
        <dialog class=class aria-label=title node_ref=dialog on:close=move |_| _ = on_close.try_run(())>
            <h2>{title.clone()}</h2>
            {children()}
        </dialog>
    }
    .into_any()
}

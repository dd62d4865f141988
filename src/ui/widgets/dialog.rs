use leptos::html;
use leptos::prelude::*;

use crate::browser::dom::listen;
use crate::play::input::Intent;
use crate::ui::app::{App, effect, keep};

/// A modal `<dialog>` that is open for as long as it is mounted.
#[component]
pub fn Dialog(title: &'static str, class: &'static str, children: Children) -> impl IntoView {
    let app = App::get();
    let dialog = NodeRef::<html::Dialog>::new();
    effect(move || {
        if let Some(dialog) = dialog.get() {
            _ = dialog.show_modal();
            // Escape does not always fire `cancel`, but it always ends in `close`.
            keep(listen(&dialog, "close", Box::new(move |_| app.send(Intent::Back))));
        }
    });
    // Closing gives focus back to where it was. Being removed would not.
    on_cleanup(move || {
        dialog.try_get_untracked().flatten().iter().for_each(|dialog| dialog.close())
    });

    view! {
        <dialog class=class aria-label=title node_ref=dialog>
            <h2>{title}</h2>
            {children()}
        </dialog>
    }
    .into_any()
}

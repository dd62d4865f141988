use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use words::t;

use super::download::Progress;
use crate::browser::dom::focus_without_scrolling;
use crate::widgets::{Memo, handler};

/// Says that a module failed to arrive, and offers a retry. It stays through the retry, so that
/// its button keeps focus.
pub fn retry_notice(progress: Memo<Progress>, retry: Callback<()>) -> AnyView {
    let is_shown = Memo::new(move |_| progress.get() >= Progress::Failed);
    let label = move || match progress.get() {
        Progress::Retrying => t!(loader_title),
        _ => t!(loader_retry),
    };
    let notice = move || {
        let element = NodeRef::<Div>::new();
        on_cleanup(move || _ = pass_focus_up(element));
        view! {
            <div class="notices" node_ref=element>
                <p role="alert">{t!(loader_failed)}</p>
                <button on:click=handler(move |_| retry.run(()))>{label}</button>
            </div>
        }
    };
    (move || is_shown.get().then(notice)).into_any()
}

/// Gives the focus of an element that is about to go to the dialog or screen that holds it.
fn pass_focus_up(element: NodeRef<Div>) -> Option<()> {
    let element = element.try_get_untracked()??;
    if element.matches(":focus-within").ok()? {
        let holder = element.closest("dialog, [tabindex]").ok()??;
        focus_without_scrolling(holder.unchecked_ref::<HtmlElement>());
    }
    Some(())
}

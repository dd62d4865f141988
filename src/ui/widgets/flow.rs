//! Control flow over a [`Memo`]. Leptos's `Show` is compiled again for every closure that it is
//! given; these are compiled once.

use leptos::either::Either;
use leptos::prelude::*;

/// Mounts its children while `is` holds.
#[component]
pub fn When(is: Memo<bool>, children: ChildrenFn) -> impl IntoView {
    let key = Memo::new(move |_| is.get().to_string());
    view! { <Keyed by=key>{is.get_untracked().then(|| children())}</Keyed> }
}

/// Mounts its children afresh whenever `by` changes.
#[component]
pub fn Keyed(by: Memo<String>, children: ChildrenFn) -> impl IntoView {
    // Leptos patches a view that keeps its type. Swapping sides makes it build a new one.
    let mut is_left = false;
    let rebuilt = move || {
        // A memo is lazy, so it must be read and not merely tracked.
        drop(by.read());
        is_left = !is_left;
        let view = untrack(|| children());
        if is_left { Either::Left(view) } else { Either::Right(view) }
    };
    rebuilt.into_any()
}

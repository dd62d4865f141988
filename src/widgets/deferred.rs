use engine::Size;
use leptos::prelude::*;

use crate::browser::task::next_task;

/// A board of this many cells is still drawn at once.
const MOST_CELLS_AT_ONCE: usize = 2000;

/// Shows the picture of a board. A very large one is built in a task of its own, since the task that
/// asks for it has a level to check and a screen to change.
#[component]
pub fn DeferredIfLarge(size: Size, children: ChildrenFn) -> impl IntoView {
    let is_shown = RwSignal::new(size.area() <= MOST_CELLS_AT_ONCE);
    if !is_shown.get_untracked() {
        leptos::task::spawn_local(async move {
            next_task().await;
            is_shown.try_set(true);
        });
    }
    move || is_shown.get().then(|| untrack(&*children))
}

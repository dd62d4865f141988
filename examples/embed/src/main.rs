//! A Leptos app that shows and hides Dragon Snake. Run `trunk serve` in this folder.

use dragon_snake::DragonSnake;
use leptos::prelude::*;

#[component]
fn Host() -> impl IntoView {
    let shown = RwSignal::new(false);
    let lang = RwSignal::new(String::new());

    view! {
        <header>
            <h1>"A host app"</h1>
            <label>"Notes " <input /></label>
            <label>"Language tag " <input size="7" on:change:target=move |event| lang.set(event.target().value()) /></label>
            <button on:click=move |_| {
                shown.update(|shown| *shown = !*shown)
            }>{move || if shown.get() { "Hide the game" } else { "Show the game" }}</button>
        </header>
        <Show when=move || shown.get()>
            <DragonSnake lang />
        </Show>
    }
}

fn main() {
    mount_to_body(Host);
}

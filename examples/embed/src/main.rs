//! A Leptos app that shows and hides Dragon Snake. Run `trunk serve` in this folder.

use dragon_snake::DragonSnake;
use leptos::prelude::*;

#[component]
fn Host() -> impl IntoView {
    let shown = RwSignal::new(false);

    view! {
        <header>
            <h1>"A host app"</h1>
            <label>"Notes " <input /></label>
            <button on:click=move |_| {
                shown.update(|shown| *shown = !*shown)
            }>{move || if shown.get() { "Hide the game" } else { "Show the game" }}</button>
        </header>
        <Show when=move || shown.get()>
            <DragonSnake />
        </Show>
    }
}

fn main() {
    mount_to_body(Host);
}

use leptos::prelude::*;
use words::t;

use crate::app::handle::App;
use crate::widgets::Button;

/// Says that the second module failed to arrive, and offers a retry. Otherwise it shows nothing.
#[component]
pub fn Notice() -> impl IntoView {
    let loader = App::get().loader;
    view! {
        <Show when=move || loader.has_failed()>
            <div class="notices">
                <p role="alert">{t!(loader_failed)}</p>
                <Button label=t!(loader_retry) on_press=Callback::new(move |()| loader.load()) />
            </div>
        </Show>
    }
}

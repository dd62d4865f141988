use leptos::prelude::*;

use super::app::App;
use super::words;
use crate::play::Stage;

/// Counts down after Start, and shows how to steer. The live region says the same.
#[component]
pub fn LeadIn() -> impl IntoView {
    let app = App::get();
    let is_counting = app.stage.watch(|stage| stage.lead_in().is_some());
    view! {
        <Show when=move || is_counting.get()>
            <div class="lead-in" aria-hidden="true">
                <b>{app.stage.watch(Stage::lead_in)}</b>
                <i></i>
                <p>{app.profile.watch(|it| words::steering(it.settings()))} " to steer"</p>
            </div>
        </Show>
    }
}

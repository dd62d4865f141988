use leptos::prelude::*;

use super::app::App;
use super::words;
use crate::play::Stage;

/// Counts down after Start, and shows how to steer. The live region says the same.
#[component]
pub fn LeadIn() -> impl IntoView {
    let app = App::get();
    let count = app.stage.watch(Stage::lead_in);
    let how = app.profile.watch(|profile| words::steering(profile.settings()));
    view! {
        <Show when=move || count.get().is_some()>
            <div class="lead-in" aria-hidden="true">
                <b>{count}</b>
                <i></i>
                <p>{how} " to steer"</p>
            </div>
        </Show>
    }
}

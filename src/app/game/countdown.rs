use leptos::prelude::*;
use play::GameState;

use super::steering;
use crate::app::handle::App;
use crate::widgets::Show;

/// Counts down after Start, and shows how to steer. The live region says the same.
#[component]
pub fn Countdown() -> impl IntoView {
    let app = App::get();
    let is_counting = app.game.watch(|state| state.countdown().is_some());
    view! {
        <Show when=move || is_counting.get()>
            <div class="lead-in" aria-hidden="true">
                <b>{app.game.watch(GameState::countdown)}</b>
                <i></i>
                <p>{app.profile.watch(|profile| steering::steer_prompt(profile.settings()))}</p>
            </div>
        </Show>
    }
}

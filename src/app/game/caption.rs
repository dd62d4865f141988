use leptos::prelude::*;
use play::GameState;

use super::panels::GameKind;
use super::steering;
use crate::app::handle::App;

/// One line under the board on what is going on, and its counterpart for screen readers.
#[component]
pub fn Caption() -> impl IntoView {
    let app = App::get();
    let start_prompt = app.profile.watch(|profile| steering::start_prompt(profile.settings()));
    let text =
        app.game.watch(move |state| GameKind::of(state).caption(state, &start_prompt.read()));
    view! {
        <p class="caption">{text}</p>
        <p class="spoken" aria-live="polite" aria-atomic="true">
            {app.game.watch(GameState::announcement)}
        </p>
    }
}

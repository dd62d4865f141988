use leptos::prelude::*;
use play::{GameIntent, GameState, RunIntent};
use words::t;

use super::today::TodayButton;
use crate::app::handle::App;
use crate::widgets::{Button, Show};

/// These buttons are offered only in a pause, away from a thumb that is steering.
#[component]
pub fn PauseControls() -> impl IntoView {
    let app = App::get();
    let shows_hints = app.game.watch(|state| state.run().shows_hints());
    let is_practice = app.game.watch(|state| state.replay().is_practice);
    let cannot_rewind = app.game.watch(|state| !state.run().can_rewind());
    let is_another_day = app.game.watch(GameState::is_another_day);
    let allows_help = app.game.watch(|state| state.run().allows_help());
    view! {
        <Show when=move || is_practice.get() && allows_help.get()>
            <Button label=t!(game_rewind) disabled=cannot_rewind on_press=app.sends(RunIntent::Rewind) />
        </Show>
        <Show when=move || allows_help.get()>
            <Button label=t!(game_hints) pressed=shows_hints on_press=app.sends(RunIntent::ToggleHints) />
            <Button label=t!(game_autopilot) on_press=app.sends(RunIntent::ToggleAutopilot) />
        </Show>
        <Button label=t!(game_new) on_press=app.sends(GameIntent::Restart) />
        <Show when=move || is_another_day.get() && !is_practice.get()>
            <TodayButton />
        </Show>
    }
}

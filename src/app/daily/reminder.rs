use leptos::prelude::*;
use play::{GameState, PickIntent, Status};
use words::t;

use crate::app::handle::App;
use crate::widgets::{Button, Show};

/// Tells a player with a streak that today's game is waiting, until a game is under way.
#[component]
pub fn Reminder() -> impl IntoView {
    let app = App::get();
    let today_if_idle = app.watch_steady(move |state: &GameState| {
        let is_idle = state.status() == Status::Ready
            || (state.status() == Status::Paused && !app.launcher.read().owns_run());
        let is_other_game = state.source().date().is_none() && state.live_run().is_some();
        (is_idle && is_other_game).then(|| state.today())
    });
    let streak = app.profile.watch(move |profile| {
        let today = today_if_idle.get().filter(|&today| !profile.has_played_on(today));
        today.map_or(0, |today| profile.streak(today))
    });
    let label = Signal::derive(move || t!(daily_reminder, streak = streak.get()));
    view! {
        <Show when=move || streak.get() != 0>
            <Button label class="reminder" on_press=app.sends(PickIntent::Today) />
        </Show>
    }
}

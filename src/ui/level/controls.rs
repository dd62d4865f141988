use leptos::prelude::*;

use crate::play::input::Intent;
use crate::play::{Phase, Screen, Stage};
use crate::ui::app::App;
use crate::ui::widgets::Button;

/// The buttons under the board that only a level has.
#[component]
pub fn LevelControls() -> impl IntoView {
    let app = App::get();
    let has = |look: fn(&Stage) -> bool| app.stage.watch(look);
    let is_puzzle = has(|stage| stage.run().is_puzzle() && stage.run().autopilot().is_none());
    let is_at_start = has(|stage| !stage.run().can_undo());
    let is_trial = has(|stage| stage.run().is_trial());
    let is_ready = has(|stage| stage.phase() == Phase::Ready);
    let is_quest = has(|stage| stage.choice().quest_number().is_some());
    let is_playing = has(|stage| stage.phase() == Phase::Playing);
    let ghost = app.stage.watch(|stage| stage.run().ghost().map(|ghost| ghost.code().clone()));
    let watch = Callback::new(move |()| {
        if let Some(code) = ghost.get_untracked() {
            app.send(Intent::WatchReplay(code));
        }
    });

    view! {
        <Show when=move || is_puzzle.get() && !is_ready.get()>
            <Button label="Undo" disabled=is_at_start on_press=app.sends(Intent::Undo) />
        </Show>
        <Show when=move || is_puzzle.get() && is_playing.get()>
            <Button label="Start over" on_press=app.sends(Intent::Restart) />
        </Show>
        <Show when=move || is_ready.get() && is_quest.get()>
            <Button label="Map" on_press=app.sends(Intent::Show(Screen::Quest)) />
        </Show>
        <Show when=move || is_ready.get() && ghost.read().is_some()>
            <Button label="Watch the ghost" on_press=watch />
        </Show>
        <Show when=move || is_ready.get() && !is_trial.get()>
            <Button label="Edit a copy" on_press=app.sends(Intent::EditLevel) />
        </Show>
        <Show when=move || is_trial.get()>
            <Button label="Edit" on_press=app.sends(Intent::EditLevel) />
        </Show>
    }
}

use leptos::prelude::*;
use play::{EditorIntent, GameIntent, GameState, NavigationIntent, RunIntent, Screen, Status};
use words::t;

use crate::app::handle::App;
use crate::widgets::{Button, Show};

/// The buttons under the board that only a level has.
#[component]
pub fn LevelControls() -> impl IntoView {
    let app = App::get();
    let flag = |select: fn(&GameState) -> bool| app.game.watch(select);
    let is_puzzle = flag(|state| state.run().is_puzzle() && !state.run().has_autopilot());
    let cannot_undo = flag(|state| !state.run().can_undo());
    let is_trial = flag(|state| state.run().is_trial());
    let is_ready = flag(|state| state.status() == Status::Ready);
    let is_quest = flag(|state| state.source().quest_number().is_some());
    let is_playing = flag(|state| state.status() == Status::Playing);
    let is_slow = flag(|state| state.run().is_slow());
    let may_switch_speed = app.watch_steady(move |state| {
        let run = state.run();
        let is_idle = run.status() == Status::Ready || run.status().has_ended();
        is_idle && (run.is_slow() || app.profile.read().offers_slow_speed(run))
    });
    let speed_label =
        move || if is_slow.get() { t!(level_go_full_speed) } else { t!(level_go_slow) };
    let ghost = app.game.watch(|state| state.run().ghost().map(|ghost| ghost.code().clone()));
    let watch_ghost = Callback::new(move |()| {
        if let Some(code) = ghost.get_untracked() {
            app.send(NavigationIntent::WatchReplay(code));
        }
    });

    view! {
        <Show when=move || is_puzzle.get() && !(is_ready.get() && cannot_undo.get())>
            <Button label=t!(level_undo) disabled=cannot_undo on_press=app.sends(RunIntent::Undo) />
        </Show>
        <Show when=move || is_puzzle.get() && is_playing.get()>
            <Button label=t!(level_start_over) on_press=app.sends(GameIntent::Restart) />
        </Show>
        <Show when=move || may_switch_speed.get()>
            <Button label=Signal::derive(speed_label) on_press=app.sends(RunIntent::ToggleSlow) />
        </Show>
        <Show when=move || is_ready.get() && is_quest.get()>
            <Button label=t!(level_map) on_press=app.sends(NavigationIntent::Show(Screen::Quest)) />
        </Show>
        <Show when=move || is_ready.get() && ghost.read().is_some()>
            <Button label=t!(level_watch_ghost) on_press=watch_ghost />
        </Show>
        <Show when=move || is_ready.get() && !is_trial.get()>
            <Button label=t!(level_edit_copy) on_press=app.sends(EditorIntent::OpenFromBoard) />
        </Show>
        <Show when=move || is_trial.get()>
            <Button label=t!(level_edit) on_press=app.sends(EditorIntent::OpenFromBoard) />
        </Show>
    }
}

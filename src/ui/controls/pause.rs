use leptos::prelude::*;

use super::TodayButton;
use crate::play::Stage;
use crate::play::input::Intent;
use crate::ui::app::App;
use crate::ui::widgets::Button;

/// Offered only in a pause, away from a thumb that is steering.
#[component]
pub fn PauseControls() -> impl IntoView {
    let app = App::get();
    let shows_hints = app.stage.watch(|stage| stage.run().shows_hints());
    let is_practice = app.stage.watch(|stage| stage.replay().is_practice);
    let is_at_start = app.stage.watch(|stage| !stage.run().can_rewind());
    let is_another_day = app.stage.watch(Stage::is_another_day);
    let has_seats = app.stage.watch(Stage::has_seats);
    let can_finish = app.stage.watch(|stage| stage.run().can_finish());
    view! {
        <Show when=move || can_finish.get()>
            <Button label="Finish" on_press=app.sends(Intent::Finish) />
        </Show>
        <Show when=move || is_practice.get() && !has_seats.get()>
            <Button label="Rewind" disabled=is_at_start on_press=app.sends(Intent::Rewind) />
        </Show>
        <Show when=move || !has_seats.get()>
            <Button label="Hints" pressed=shows_hints on_press=app.sends(Intent::ToggleHints) />
            <Button label="Autopilot" on_press=app.sends(Intent::ToggleAutopilot) />
        </Show>
        <Button label="New game" on_press=app.sends(Intent::Restart) />
        <Show when=move || is_another_day.get() && !is_practice.get()>
            <TodayButton />
        </Show>
    }
}

//! The buttons for a game that plays by itself.

use leptos::prelude::*;

use crate::game::Direction;
use crate::play::Navigation;
use crate::play::input::Intent;
use crate::ui::app::App;
use crate::ui::widgets::{Button, Icon, Slider};

#[component]
pub fn RateButton(name: &'static str) -> impl IntoView {
    let app = App::get();
    let label = app.stage.watch(move |stage| format!("{name} ×{}", stage.rate()));
    view! { <Button label class="rate" on_press=app.sends(Intent::Faster) /> }
}

#[component]
pub fn ReplayControls() -> impl IntoView {
    let app = App::get();
    let step = app.stage.watch(|stage| stage.viewing().map_or(0, |viewing| viewing.position()));
    let steps = app.stage.watch(|stage| stage.replay().steps());
    let seek = Callback::new(move |step| app.send(Intent::Seek(step)));
    let is_challenge = app.navigation.watch(Navigation::is_challenge);
    let can_be_raced = app.stage.watch(|stage| stage.replay().scenario.can_be_raced());
    let [back, forward] =
        [Direction::Left, Direction::Right].map(|way| app.sends(Intent::Steer(way)));
    view! {
        <Slider label="Step" min=0 max=steps value=step on_slide=seek />
        <Button label="Step back" icon=Icon::STEP_BACK on_press=back />
        <Button label="Step forward" icon=Icon::STEP_FORWARD on_press=forward />
        <RateButton name="Speed" />
        // A challenge has this button at its head.
        <Show when=move || can_be_raced.get() && !is_challenge.get()>
            <RaceButton class="" />
        </Show>
        <Button label="Close replay" icon=Icon::CLOSE on_press=app.sends(Intent::CloseReplay) />
    }
}

/// Starts a race against the replay on show.
#[component]
pub fn RaceButton(class: &'static str) -> impl IntoView {
    let app = App::get();
    let race = Callback::new(move |()| {
        let code = app.stage.read_untracked().viewing().map(|it| it.playback.code().clone());
        if let Some(code) = code {
            app.send(Intent::Race(code));
        }
    });
    view! { <Button label="Race" class on_press=race /> }
}

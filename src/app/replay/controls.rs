//! The buttons for a game that plays by itself.

use engine::Direction;
use leptos::prelude::*;
use play::{GameIntent, Navigation, NavigationIntent, PickIntent};
use words::t;

use crate::app::handle::App;
use crate::widgets::{Button, Icon, Show, Slider};

/// Steps through the playback rates. `label_of` gives its label at each.
#[component]
pub fn RateButton(label_of: fn(u32) -> String) -> impl IntoView {
    let app = App::get();
    let label = app.game.watch(move |state| label_of(state.rate()));
    view! { <Button label class="rate" on_press=app.sends(GameIntent::Faster) /> }
}

#[component]
pub fn ReplayControls() -> impl IntoView {
    let app = App::get();
    let step = app.game.watch(|state| state.viewing().map_or(0, |viewing| viewing.position()));
    let steps = app.game.watch(|state| state.replay().steps());
    let seek = Callback::new(move |step| app.send(GameIntent::Seek(step)));
    let is_challenge = app.navigation.watch(Navigation::is_challenge);
    let can_be_raced = app.game.watch(|state| state.replay().scenario.can_be_raced());
    let [back, forward] = [Direction::Left, Direction::Right]
        .map(|direction| app.sends(GameIntent::toward(direction)));
    view! {
        <Slider label=t!(replay_step) min=0 max=steps value=step on_slide=seek />
        <Button label=t!(replay_step_back) icon=Icon::STEP_BACK on_press=back />
        <Button label=t!(replay_step_forward) icon=Icon::STEP_FORWARD on_press=forward />
        <RateButton label_of=|rate| t!(replay_speed, rate) />
        // A challenge already has this button over the board.
        <Show when=move || can_be_raced.get() && !is_challenge.get()>
            <RaceButton />
        </Show>
        <Button label=t!(replay_close) icon=Icon::CLOSE on_press=app.sends(NavigationIntent::CloseReplay) />
    }
}

/// Starts a race against the replay on screen.
#[component]
pub fn RaceButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    let app = App::get();
    let race = Callback::new(move |()| {
        let replay = app.navigation.read_untracked().replay().cloned();
        if let Some(replay) = replay {
            app.send(PickIntent::RaceShared(replay));
        }
    });
    view! { <Button label=t!(replay_race) class on_press=race /> }
}

//! Changing the player's keys, in Settings and for a seat of a match.

use leptos::prelude::*;
use play::input::Action;
use play::{Profile, RebindIntent, Rebinding};
use words::t;

use crate::app::handle::App;
use crate::app::labels;
use crate::widgets::Button;

/// The name of an action, and a button for each of its keys.
#[component]
pub fn ActionKeys(action: Action) -> impl IntoView {
    let name = labels::action(action, false);
    let indices = App::get().profile.watch(move |profile| {
        let bindings = profile.settings().bindings.0.iter().enumerate();
        Vec::from_iter(
            bindings.filter(|(_, binding)| binding.action == action).map(|(index, _)| index),
        )
    });
    view! {
        <div class="row" role="group" aria-label=name.clone()>
            <span>{name.clone()}</span>
            {move || indices.get().into_iter().map(|index| view! { <KeyButton index /> }).collect_view()}
        </div>
    }
}

/// Shows the key of the binding at `index`, and waits for a new key when it is pressed.
#[component]
pub fn KeyButton(index: usize) -> impl IntoView {
    let app = App::get();
    let rebinding = app.rebinding.watch(Rebinding::slot);
    let label = move |profile: &Profile| match profile.settings().bindings.label(index) {
        _ if rebinding.get() == Some(index) => t!(settings_press_a_key),
        label => label.unwrap_or_else(|| t!(settings_no_key)),
    };
    view! { <Button label=app.profile.watch(label) on_press=app.sends(RebindIntent::Listen(Some(index))) /> }
}

/// Says why the key that was pressed cannot be used.
#[component]
pub fn KeyConflict() -> impl IntoView {
    let reason = App::get().rebinding.watch(|rebinding| rebinding.conflict().to_owned());
    view! { <p class="conflict" role="alert">{reason}</p> }
}

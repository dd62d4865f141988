//! Changing the player's keys, in Settings and for a seat of a match.

use leptos::prelude::*;

use crate::play::input::{Action, ScreenIntent};
use crate::play::{Navigation, Profile};
use crate::ui::app::App;
use crate::ui::widgets::Button;
use crate::ui::words;

#[component]
pub fn KeysOf(action: Action) -> impl IntoView {
    let name = words::action(action, false);
    let slots = App::get().profile.watch(move |profile| {
        let bindings = profile.settings().bindings.0.iter().enumerate();
        Vec::from_iter(bindings.filter(|(_, it)| it.action == action).map(|(slot, _)| slot))
    });
    view! {
        <div class="row" role="group" aria-label=name.clone()>
            <span>{name.clone()}</span>
            {move || slots.get().into_iter().map(|number| view! { <KeyButton number /> }).collect_view()}
        </div>
    }
}

/// The binding with that place in the list.
#[component]
pub fn KeyButton(number: usize) -> impl IntoView {
    let app = App::get();
    let rebinding = app.navigation.watch(Navigation::rebinding);
    let label = move |profile: &Profile| match profile.settings().bindings.label(number) {
        _ if rebinding.get() == Some(number) => "Press a key…".to_owned(),
        label => label.unwrap_or("No key".into()),
    };
    view! { <Button label=app.profile.watch(label) on_press=app.sends(ScreenIntent::Rebind(Some(number))) /> }
}

/// Why the key that was pressed cannot be taken.
#[component]
pub fn KeyConflict() -> impl IntoView {
    let reason = App::get().navigation.watch(|navigation| navigation.key_conflict().to_owned());
    view! { <p class="conflict" role="alert">{reason}</p> }
}

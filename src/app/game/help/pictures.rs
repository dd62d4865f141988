//! The controls as pictures.

use leptos::prelude::*;
use play::input::{Action, WAYS};
use play::versus::Side;
use words::{list, t};

use crate::app::labels;
use crate::widgets::{Icon, IconPicture};

const FOUR_WAYS: Icon = Icon::new(
    "M12 12v0M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3m14-6 3 3-3 3M12 2v5m0 10v5M2 12h5m10 0h5",
);

/// Four keys, laid out as the arrows are.
#[component]
pub fn KeysPicture(keys: [String; 4], two_keys: bool) -> impl IntoView {
    let label = list::commas(WAYS.into_iter().zip(&keys).map(|(way, key)| {
        t!(help_key_for, action = labels::action(Action::Steer(way), two_keys), key = key.clone())
    }));
    let caps = keys.into_iter().map(|key| view! { <kbd>{key}</kbd> });
    view! { <div class="key-group" role="img" aria-label=label>{caps.collect_view()}</div> }
}

/// A screen, with the part lit on which a player swipes.
#[component]
pub fn SwipePicture(side: Side) -> impl IntoView {
    view! {
        <div class="touch-screen" data-side=side.name()>
            <IconPicture icon=FOUR_WAYS />
        </div>
    }
}

/// A gamepad, with the controls lit that steer.
#[component]
pub fn GamepadPicture() -> impl IntoView {
    view! {
        <svg class="gamepad" viewBox="0 0 64 42" aria-hidden="true">
            <path class="case" d="M17 3h30q10 0 13 14l2 14q0 8-7 8-4 0-10-9H19q-6 9-10 9-7 0-7-8l2-14Q7 3 17 3z" />
            <path class="lit" d="M17 10v12m-6-6h12" />
            <path d="M47 10v0m-6 6v0m12 0v0m-6 6v0M32 12v0" />
        </svg>
    }
}

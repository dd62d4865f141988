//! What flashes up over the whole board, flat or in 3D: news and confetti.

use leptos::prelude::*;
use play::{Cue, Moment};

use crate::app::handle::App;
use crate::sprites::restarting;

const FLAKES: u32 = 36;

/// Announces news such as a level up, a record or a win.
#[component]
pub fn Banner() -> impl IntoView {
    let state = App::get().game;
    let moment = state
        .watch(|state| state.moment().filter(|moment| !state.banner_of(moment.cue).is_empty()));
    let announcement = move |Moment { cue, .. }| {
        let words = state.read_untracked().banner_of(cue);
        view! {
            <p class="banner">{words}</p>
            {matches!(cue, Cue::Record | Cue::Win).then(flakes)}
        }
    };
    let content = restarting(Box::new(move || moment.get().map(announcement).into_any()));
    view! { <div class="news" aria-hidden="true" node_ref=content></div> }
}

/// Showers its parent with confetti, once.
#[component]
pub fn Confetti() -> impl IntoView {
    view! { <div class="news" aria-hidden="true">{flakes()}</div> }
}

fn flakes() -> impl IntoView {
    // Steps that share no factor with their range scatter the flakes evenly.
    let flake = |number: u32| {
        let (across, delay, hue) = (number * 37 % 100, number * 53 % 31, number * 47 % 360);
        view! { <i class="flake" style=format!("--across:{across};--delay:{delay};--hue:{hue}")></i> }
    };
    (0..FLAKES).map(flake).collect_view()
}

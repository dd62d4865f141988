//! What lies over the board: news, the countdown, and the names and verdicts of a round.

use leptos::prelude::*;

use crate::app::game::banner::Banner;
use crate::app::game::countdown::Countdown;
use crate::app::game::panels::GameKind;
use crate::app::handle::App;
use crate::app::level::BossEntrance;
use crate::app::versus::{NameTags, RoundOverlay};
use crate::widgets::{Memo, Show};

/// What moves with the grid.
#[component]
pub fn GridOverlay() -> impl IntoView {
    let shows_rounds = shows_rounds();
    view! {
        <Show when=move || shows_rounds.get()>
            <NameTags />
        </Show>
    }
}

#[component]
pub fn Overlays() -> impl IntoView {
    let shows_rounds = shows_rounds();
    view! {
        <Banner />
        <Show when=move || shows_rounds.get() fallback=Countdown>
            <RoundOverlay />
            <BossEntrance />
        </Show>
    }
}

fn shows_rounds() -> Memo<bool> {
    App::get().watch_steady(|state| GameKind::of(state).has_rounds())
}

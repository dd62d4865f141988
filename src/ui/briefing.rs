use leptos::prelude::*;

use super::app::App;
use super::words::capitalised;
use crate::game::{Twist, Twists};
use crate::play::{Phase, Stage};

/// The lines of more twists would hide the board, so those are only named.
const MOST_EXPLAINED: usize = 3;

/// Says what the twists do, over the board, until a game with them has been started.
#[component]
pub fn Briefing() -> impl IntoView {
    let stage = App::get().stage;
    let twists = stage.watch(added_twists);
    let is_ready = stage.watch(|stage| stage.phase() == Phase::Ready);
    let known = Memo::new(move |known: Option<&Twists>| match known {
        _ if !is_ready.get() => twists.get(),
        known => known.copied().unwrap_or(Twists::NONE),
    });
    let lines = move || {
        let twists = Vec::from_iter(twists.get().iter());
        let is_explained = twists.len() <= MOST_EXPLAINED;
        let line = |twist: &'static Twist| {
            view! {
                <li class:explained=is_explained>
                    <b>{capitalised(twist.name())}</b>
                    " "
                    {is_explained.then(|| twist.summary())}
                </li>
            }
        };
        twists.into_iter().map(line).collect_view()
    };

    view! {
        <Show when=move || known.get() != twists.get() && twists.get() != Twists::NONE>
            <ul class="briefing" aria-label="Twists">
                {lines}
            </ul>
        </Show>
    }
}

/// A mode's own twists are explained by its card.
fn added_twists(stage: &Stage) -> Twists {
    let rules = stage.choice().rules;
    rules.mode.setup().twists.iter().fold(rules.twists, Twists::without)
}

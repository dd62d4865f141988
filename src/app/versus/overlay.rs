//! What lies over the board in a round. Screen readers get the commentary instead.

use leptos::prelude::*;
use play::versus::Side;
use play::{GameIntent, GameState, Verdict};
use words::t;

use super::badge::Badge;
use super::name_tags::{CornerTags, shows_names};
use crate::app::handle::App;
use crate::widgets::{Button, Icon, IconPicture, Show};

const SKIP: Icon = Icon::new("m3 6 7 6-7 6zm9 0 6 6-6 6zm9 0v12");

/// Shows the countdown, the verdict and the way to skip a round, over the flat board or the 3D one.
#[component]
pub fn RoundOverlay() -> impl IntoView {
    let app = App::get();
    let shows_names = app.game.watch(shows_names);
    let can_skip = app.game.watch(GameState::can_skip_round);
    let count = app.game.watch(GameState::countdown);
    let sides = app.game.watch(side_names);
    // The end of a live match has its dialog.
    let verdict = app.game.watch(|state| state.verdict().filter(|_| !state.has_result()));
    // The verdict moves up to keep clear of a crash in the lower half.
    let is_crash_low = app.game.watch(|state| {
        let (view, size) = (state.orientation(), state.game().board().size());
        let middle = view.size_on_screen(size).rows / 2;
        state.crash().is_some_and(|cell| view.cell_on_screen(cell, size).row >= middle)
    });
    let outfit = app.outfit();
    let card = move |Verdict { winner, headline, reason }| {
        view! {
            <div class="round-verdict" class:high=is_crash_low>
                <Badge seat=winner.unwrap_or(0) outfit class=winner.map_or("drawn", |_| "taken")>
                    <p><b>{headline}</b> {reason}</p>
                </Badge>
            </div>
        }
    };

    view! {
        <div class="round" data-sides=sides aria-hidden="true">
            {move || count.get().map(|count| view! { <b class="beat">{count}</b> })}
            {move || verdict.get().map(card)}
            <Show when=move || shows_names.get()>
                <CornerTags />
            </Show>
        </div>
        <Show when=move || can_skip.get()>
            <Button label=t!(match_skip_round) class="skip-round" on_press=app.sends(GameIntent::SkipRound)>
                <IconPicture icon=SKIP />
            </Button>
        </Show>
    }
}

/// The sides on which the players swipe, for the stylesheet. A replay has none.
fn side_names(state: &GameState) -> String {
    match state.live_run() {
        Some(_) => Vec::from_iter(state.sides().of_players().map(Side::name)).join(" "),
        None => Side::Anywhere.name().into(),
    }
}

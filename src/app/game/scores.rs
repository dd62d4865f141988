use leptos::prelude::*;
use play::GameState;
use words::{names, t};

use super::panels::GameKind;
use crate::app::handle::App;
use crate::app::versus::Scoreboard;
use crate::widgets::{Show, remounting};

/// The numbers over the board. Those that a game does not use are hidden.
#[component]
pub fn Scores() -> impl IntoView {
    let app = App::get();
    let state = app.game;
    let counters = app.watch_steady(|state| GameKind::of(state).counters());
    let score = state.watch(|state| state.game().score());
    let top_score = state.watch(GameState::top_score);
    let ghost_score =
        state.watch(move |state| state.ghost_score().filter(|_| counters.get().top_score));
    // A hidden count of steps would cost a change to the page on every step.
    let steps = state.watch(move |state| counters.get().steps.then(|| state.game().steps()));
    let gauge_count = state.watch(|state| state.game().gauges().count());
    let gauge = |index| view! { <Gauge index /> };
    view! {
        <div class="scores">
            <p hidden=move || !counters.get().score>{t!(game_score)} <b id="score">{score}</b></p>
            <p hidden=move || !counters.get().top_score>
                {t!(game_top_score)} <b id="top-score">{top_score}</b>
            </p>
            <p hidden=move || ghost_score.get().is_none()>
                {t!(game_ghost_score)} <b id="ghost-score">{ghost_score}</b>
            </p>
            <Show when=move || counters.get().wins>
                <Scoreboard />
            </Show>
            <p hidden=move || !counters.get().steps>{t!(game_steps)} <b>{steps}</b></p>
            {remounting(move || (0..gauge_count.get()).map(gauge).collect_view().into_any())}
        </div>
    }
}

/// Shows a twist's number over a bar.
#[component]
fn Gauge(index: usize) -> impl IntoView {
    let gauge = App::get().game.watch(move |state| state.game().gauges().nth(index));
    let label = move || gauge.get().map(names::gauge).unwrap_or_default();
    let value = move || match gauge.get().map_or(0, |gauge| gauge.value) {
        0 => "–".to_owned(),
        value => value.to_string(),
    };
    let percent = move || gauge.get().map_or(0, |gauge| gauge.filled * 100 / gauge.total);
    view! {
        <p class="gauge" style=move || format!("--fill:{}%", percent())>
            {label}
            <b>{value}</b>
        </p>
    }
}

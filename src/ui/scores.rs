use leptos::prelude::*;

use super::app::App;
use super::versus::Scoreboard;
use crate::play::Stage;

#[component]
pub fn Scores() -> impl IntoView {
    let app = App::get();
    let score = app.stage.watch(|stage| stage.game().score());
    let labels = app.stage.watch(|stage| Vec::from_iter(stage.game().gauges().map(|it| it.label)));
    let has_seats = app.stage.watch(Stage::has_seats);
    let is_level = app.stage.watch(|stage| stage.choice().is_level());
    let steps = app.stage.watch(|stage| stage.choice().is_level().then(|| stage.game().steps()));
    view! {
        <div class="scores">
            <p hidden=has_seats>"Score" <b id="score">{score}</b></p>
            <p hidden=move || has_seats.get() || is_level.get()>"Top" <b id="top-score">{app.stage.watch(Stage::top_score)}</b></p>
            <Show when=move || has_seats.get()>
                <Scoreboard />
            </Show>
            <p hidden=move || !is_level.get()>"Steps" <b>{steps}</b></p>
            <For each=move || labels.get() key=|label| *label let:label>
                <Meter label />
            </For>
        </div>
    }
}

/// What one twist shows: a number over a bar.
#[component]
fn Meter(label: &'static str) -> impl IntoView {
    let stage = App::get().stage;
    let gauge = stage.watch(move |stage| stage.game().gauges().find(|gauge| gauge.label == label));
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

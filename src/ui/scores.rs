use leptos::prelude::*;

use super::app::App;
use super::widgets::Keyed;
use crate::game::Gauge;

#[component]
pub fn Scores() -> impl IntoView {
    let app = App::get();
    let score = app.watch(|session| session.game().score().to_string());
    let top_score = app.watch(|session| session.top_score().to_string());
    let labels = app.watch(|session| session.game().gauges().map(|gauge| gauge.label).collect());
    let gauges = move || {
        let session = app.session.read_untracked();
        let gauges = session.game().gauges().enumerate();
        gauges.map(|(place, gauge)| view! { <Meter place label=gauge.label /> }).collect_view()
    };

    view! {
        <div class="scores">
            <p>"Score" <b id="score">{score}</b></p>
            <p>"Top" <b id="top-score">{top_score}</b></p>
            <Keyed by=labels>{gauges()}</Keyed>
        </div>
    }
}

/// What one twist shows: a number over a bar.
#[component]
fn Meter(place: usize, label: &'static str) -> impl IntoView {
    let app = App::get();
    let part = move |read: fn(Gauge) -> String| {
        app.watch(move |session| session.game().gauges().nth(place).map(read).unwrap_or_default())
    };
    let value = part(|gauge| if gauge.value == 0 { "–".into() } else { gauge.value.to_string() });
    let fill = part(|gauge| format!("--fill:{}%", gauge.filled * 100 / gauge.total));
    view! {
        <p class="gauge" style=fill>
            {label}
            <b>{value}</b>
        </p>
    }
}

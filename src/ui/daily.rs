//! The daily game's parts that several screens show.

use leptos::prelude::*;

use super::app::App;
use super::widgets::Button;
use crate::browser::unix_millis;
use crate::game::Rules;
use crate::play::input::Intent;
use crate::play::{Date, Medal, Phase, Stage, daily};

/// Such as "Daily #73".
pub fn name(date: Date) -> String {
    daily::number(date).map_or_else(|| format!("Daily {date}"), |number| format!("Daily #{number}"))
}

/// As of now. Nothing counts it down, since a page at rest runs no timer.
pub fn time_to_next() -> String {
    let minutes = Date::minutes_to_midnight(unix_millis());
    format!("Next game in {} h {} min", minutes / 60, minutes % 60)
}

/// The three targets, lit as far as `score` reaches.
#[component]
pub fn Medals(rules: Rules, score: u64) -> impl IntoView {
    let item = |medal: Medal| {
        let target = medal.target(rules);
        let spoken = format!("{}{} at ", medal.name(), if score >= target { ", won" } else { "" });
        view! {
            <li class:won=score.ge(&target)>
                <i aria-hidden="true">{medal.emoji()}</i>
                <span class="spoken">{spoken}</span>
                <b>{target}</b>
            </li>
        }
    };
    view! { <ul class="medals" aria-label="Medals">{Medal::ALL.map(item).collect_view()}</ul> }
}

/// Tells a player with a streak that today's game is waiting, until a game is under way.
#[component]
pub fn Reminder() -> impl IntoView {
    let app = App::get();
    let idle_on = app.stage.watch(|stage: &Stage| {
        let is_idle = stage.phase() == Phase::Ready
            || (stage.phase() == Phase::Paused && !stage.is_in_hand());
        let is_elsewhere = stage.choice().date().is_none() && stage.live_run().is_some();
        (is_idle && is_elsewhere).then(|| stage.today())
    });
    let streak = app.profile.watch(move |profile| {
        let today = idle_on.get().filter(|&today| !profile.has_played_on(today));
        today.map_or(0, |today| profile.streak(today))
    });
    let label =
        Signal::derive(move || format!("🔥 {} · Today's daily game is waiting", streak.get()));
    view! {
        <Show when=move || streak.get() != 0>
            <Button label class="reminder" on_press=app.sends(Intent::ChooseToday) />
        </Show>
    }
}

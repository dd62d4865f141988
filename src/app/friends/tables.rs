//! The tables of friends on the Daily screen.

use leptos::prelude::*;
use play::friends::{FriendRun, Row};
use play::{Daily, NavigationIntent, PickIntent, Question, Source};
use words::t;

use super::rows::{TableRow, name_of, table_of};
use crate::app::handle::App;
use crate::app::labels;
use crate::widgets::{Button, For, Icon, Show, handler};

/// A table for each day that has friends.
#[component]
pub fn FriendsTables() -> impl IntoView {
    let days = App::get().profile.watch(|profile| profile.days_with_friends());
    let key = |&daily: &Daily| Source::Daily(daily).query();
    view! {
        <Show when=move || !days.read().is_empty()>
            <section class="panel friends" aria-label=t!(friends_title)>
                <h2>{t!(friends_title)}</h2>
                <For each=move || days.get() key let(daily)>
                    <Day daily is_latest=days.read_untracked().first() == Some(&daily) />
                </For>
                <p class="note">{t!(friends_how)}</p>
            </section>
        </Show>
    }
}

/// A day's replays are played only once it has been unfolded.
#[component]
fn Day(daily: Daily, is_latest: bool) -> impl IntoView {
    let count = App::get().profile.watch(move |profile| profile.friend_runs(daily).len());
    let has_opened = RwSignal::new(is_latest);
    view! {
        <details open=is_latest on:toggle=handler(move |_| has_opened.set(true))>
            <summary>
                <span>{title(daily)}</span>
                <small>{move || t!(friends_count, count = count.get())}</small>
            </summary>
            <Show when=move || has_opened.get()>
                <Table daily />
            </Show>
        </details>
    }
}

/// A date has a game by each recipe, and scores in the two cannot be compared.
fn title(daily: Daily) -> String {
    let game = labels::title(Source::Daily(daily));
    if daily == Daily::on(daily.date) { game } else { t!(friends_older_game, game) }
}

#[component]
fn Table(daily: Daily) -> impl IntoView {
    let table = table_of(daily);
    let key = |row: &Row| {
        let id = row.friend.as_ref().map_or(0, |run| run.id.number());
        format!("{id} {} {}", row.place, row.score.unwrap_or(0))
    };
    let row_view = |row: Row| {
        let (friend, can_be_raced) = (row.friend.clone(), row.score.is_some());
        view! {
            <TableRow row>{friend.map(|run| view! { <Actions run can_be_raced /> })}</TableRow>
        }
    };
    view! {
        <ol class="friends-table">
            <For each=move || table.read().rows().to_vec() key children=row_view />
        </ol>
    }
}

#[component]
fn Actions(run: FriendRun, can_be_raced: bool) -> impl IntoView {
    let (app, name) = (App::get(), name_of(&run));
    let race = app.sends(PickIntent::RaceShared(run.replay));
    let remove = app.sends(NavigationIntent::Ask(Question::RemoveFriendRun(run.id)));
    view! {
        <div class="row" role="group" aria-label=name.clone()>
            <Button label=t!(friends_race) disabled=!can_be_raced on_press=race />
            <Button label=t!(friends_remove, name = &name) icon=Icon::TRASH on_press=remove />
        </div>
    }
}

//! The rows of a table of friends, wherever it is shown.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use play::Daily;
use play::friends::{FriendRun, FriendsTable, Row};
use words::t;

use crate::app::handle::App;
use crate::browser::unix_millis;
use crate::widgets::Memo;
use crate::widgets::lifetime::{effect, keep};

/// The slices of the scoring follow each other as closely as the browser allows.
const SLICE_GAP_MILLIS: u32 = 1;

/// The table of `daily`, which follows what is stored. Very long runs come into it a moment later.
pub fn table_of(daily: Daily) -> Signal<FriendsTable> {
    let runs = App::get()
        .profile
        .watch(move |profile| (profile.friend_runs(daily), profile.result_of(daily)));
    let table = RwSignal::new(FriendsTable::default());
    let is_complete = Memo::new(move |_| table.read().is_complete());
    keep(RenderEffect::new(move |_| {
        let (friends, own) = runs.get();
        let mut fresh = FriendsTable::new(friends, own);
        fresh.work(unix_millis);
        table.set(fresh);
    }));
    effect(move || {
        if !is_complete.get() {
            keep(Interval::new(SLICE_GAP_MILLIS, move || table.write().work(unix_millis)));
        }
    });
    table.into()
}

/// What a friend is called in a message.
pub fn name_of(run: &FriendRun) -> String {
    run.replay.by.as_ref().map_or_else(|| t!(friends_nameless), |name| name.in_sentence())
}

/// A place, a name and a score, and then any buttons.
#[component]
pub fn TableRow(row: Row, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let mark = row.is_later_try().then(|| view! { <small>{t!(daily_later_try)}</small> " " });
    let Row { friend, score, place } = row;
    let name = friend.as_ref().map_or_else(|| t!(friends_you), name_of);
    view! {
        <li class:own=friend.is_none() class:leader=place == 1>
            <i>{place}</i> " "
            <span>{name}</span> " "
            {mark}
            <b>{score.map_or_else(|| t!(friends_unplayable), |score| score.to_string())}</b>
            {children.map(|children| children())}
        </li>
    }
}

//! The daily games, a month at a time, with the medal won in each.

use leptos::prelude::*;
use play::daily::StreakDay;
use play::{Daily, Date, PickIntent, Profile};
use words::{list, t};

use super::labels::medal_name;
use crate::app::handle::App;
use crate::widgets::{Button, Icon, Memo, handler};

#[component]
pub fn Calendar(today: Memo<Date>) -> impl IntoView {
    let app = App::get();
    let shown_date = RwSignal::new(today.get_untracked());
    let dates = Memo::new(move |_| shown_date.get().month());
    let earlier = Memo::new(move |_| dates.read()[0].previous());
    let later = Memo::new(move |_| {
        dates.read().last().map(|last| last.next()).filter(|&date| date <= today.get())
    });
    let month_button = move |label: String, icon, date: Memo<Option<Date>>| {
        let on_press = Callback::new(move |()| {
            shown_date.set(date.get_untracked().unwrap_or(today.get_untracked()))
        });
        view! { <Button label icon disabled=Signal::derive(move || date.get().is_none()) on_press /> }
    };
    let heading = move || {
        let (year, month, _) = shown_date.get().parts();
        t!(daily_month, month, year = year.to_string())
    };
    let days = move || {
        let (profile, dates, today) = (app.profile.read(), dates.get(), today.get());
        let mut streak = profile.streak_from(dates[0], today);
        let button = |date| day_button(app, &profile, date, today, streak.next());
        dates.into_iter().map(button).collect_view()
    };

    view! {
        <div class="row month">
            {month_button(t!(daily_earlier_month), Icon::LEFT, earlier)}
            <h2 aria-live="polite">{heading}</h2>
            {month_button(t!(daily_later_month), Icon::RIGHT, later)}
        </div>
        <div class="calendar" style=move || format!("--first:{}", dates.read()[0].weekday() + 1)>
            {weekdays().map(|name| view! { <small aria-hidden="true">{name}</small> }).collect_view()}
            {days}
        </div>
        <ul class="legend note" aria-hidden="true">
            <li><i class="kept"></i>{t!(daily_legend_kept)}</li>
            <li><i>"❤️"</i>{t!(daily_legend_spared)}</li>
        </ul>
    }
}

fn weekdays() -> [String; 7] {
    [
        t!(daily_monday),
        t!(daily_tuesday),
        t!(daily_wednesday),
        t!(daily_thursday),
        t!(daily_friday),
        t!(daily_saturday),
        t!(daily_sunday),
    ]
}

fn day_button(
    app: App,
    profile: &Profile,
    date: Date,
    today: Date,
    streak: Option<StreakDay>,
) -> impl IntoView + use<> {
    let (medal, score) = profile.best_on(date);
    let is_kept = matches!(streak, Some(StreakDay::Kept(_)));
    let is_spared = matches!(streak, Some(StreakDay::Spared(_)));
    let (_, month, day) = date.parts();
    let spoken = [
        Some(t!(daily_day, day, month)),
        (score > 0).then(|| t!(daily_day_score, score)),
        medal.map(medal_name),
        is_kept.then(|| t!(daily_day_kept)),
        is_spared.then(|| t!(daily_day_spared)),
    ];
    let mark = match medal {
        Some(medal) => medal.emoji(),
        None if is_spared => "❤️",
        None if score > 0 => "•",
        None => "",
    };
    view! {
        <button
            class:kept=is_kept
            class:spared=is_spared && medal.is_some()
            aria-label=list::commas(spoken.into_iter().flatten())
            aria-current=(date == today).then_some("date")
            disabled=date.gt(&today)
            on:click=handler(move |_| app.send(PickIntent::Choose(Daily::on(date).into())))
        >
            <span>{day}</span>
            <i>{mark}</i>
        </button>
    }
}

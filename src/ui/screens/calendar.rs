//! The daily games, a month at a time, with the medal won in each.

use leptos::prelude::*;

use crate::play::input::Intent;
use crate::play::{Choice, Date, Medal, Profile, Stage};
use crate::ui::app::App;
use crate::ui::daily;
use crate::ui::widgets::{Button, Icon};
use crate::ui::words;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[component]
pub fn Calendar() -> impl IntoView {
    let app = App::get();
    let today = app.stage.watch(Stage::today);
    let shown = RwSignal::new(today.get_untracked());
    let month = Memo::new(move |_| shown.get().month());
    let earlier = Memo::new(move |_| month.read()[0].previous());
    let later = Memo::new(move |_| {
        month.read().last().map(|last| last.next()).filter(|&it| it <= today.get())
    });
    let page_button = move |label, icon, date: Memo<Option<Date>>| {
        let on_press = Callback::new(move |()| {
            shown.set(date.get_untracked().unwrap_or(today.get_untracked()))
        });
        view! { <Button label icon disabled=Signal::derive(move || date.get().is_none()) on_press /> }
    };
    let heading = move || {
        let (year, month, _) = shown.get().parts();
        format!("{} {year}", MONTHS[month as usize - 1])
    };
    let streak = app.profile.watch(move |profile| {
        let days = words::count(profile.streak(today.get()).into(), "day");
        format!("🔥 Streak: {days} · {}", daily::time_to_next())
    });
    let days = move || {
        let profile = app.profile.read();
        month.get().into_iter().map(|date| day(app, &profile, date, today.get())).collect_view()
    };

    view! {
        <section class="panel row spread">
            <p>{streak}</p>
            <Button label="Today's game" class="primary first" on_press=app.sends(Intent::ChooseToday) />
        </section>
        <div class="row spread month">
            {page_button("Earlier month", Icon::LEFT, earlier)}
            <h2 aria-live="polite">{heading}</h2>
            {page_button("Later month", Icon::RIGHT, later)}
        </div>
        <div class="calendar" style=move || format!("--first:{}", month.read()[0].weekday() + 1)>
            {WEEKDAYS.map(|name| view! { <small aria-hidden="true">{name}</small> }).collect_view()}
            {days}
        </div>
        <p class="note">"Any day can be played for its medals. Only today's game adds to the streak."</p>
    }
}

fn day(app: App, profile: &Profile, date: Date, today: Date) -> impl IntoView + use<> {
    let choice = Choice::daily(date);
    let records = profile.records(choice);
    let (score, medal) = (records.top_score, Medal::won_by(records.top_score, choice.rules));
    let (_, month, day) = date.parts();
    let mut spoken = format!("{day} {}", MONTHS[month as usize - 1]);
    spoken.extend((score > 0).then(|| format!(", score {score}")));
    spoken.extend(medal.map(|medal| format!(", {}", medal.name())));
    view! {
        <button
            class:kept=records.played_on_the_day
            aria-label=spoken
            aria-current=(date == today).then_some("date")
            disabled=date.gt(&today)
            on:click=move |_| app.send(Intent::Choose(choice))
        >
            <span>{day}</span>
            <i>{medal.map_or(if score > 0 { "•" } else { "" }, Medal::emoji)}</i>
        </button>
    }
}

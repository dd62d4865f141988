use leptos::prelude::*;

use super::{pictures, title};
use crate::game::Mode;
use crate::play::{Choice, Date, Screen, Session};
use crate::ui::app::App;
use crate::ui::controls::SpeedOfChoice;
use crate::ui::widgets::Button;
use crate::ui::words;

fn summary(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "The dragon, an apple and four walls.",
        Mode::Arcade => "Faster with every level.",
        Mode::Feast => "A vast board, with big apples.",
        Mode::Arena => "A long snake in a 3D arena.",
        Mode::Chase => "The apples fly away from you.",
    }
}

#[component]
pub fn Menu() -> impl IntoView {
    let app = App::get();
    let current = app.watch(|session| {
        let choice = session.choice();
        format!(
            "{} · {} · Top score {}",
            words::title(choice),
            words::rules(choice.rules),
            session.top_score()
        )
    });
    let has_speeds = app.session.read_untracked().choice().date().is_none();

    let cards = Mode::ALL.map(|mode| {
        let on_press = app.does(move |session| session.choose(Choice::fresh(mode.into())));
        let label = words::capitalised(mode.name());
        view! {
            <Button
                label
                class="card"
                picture=pictures::of_mode(mode)
                detail=summary(mode)
                on_press
            />
        }
    });
    let screens = [Screen::Custom, Screen::Records, Screen::Settings].map(|screen| {
        let on_press = app.does(move |session| session.show(screen));
        view! { <Button label=title(screen) class=title(screen) on_press /> }
    });

    let today = app.session.read_untracked().today();
    let streak = app.session.write().streak();
    let daily = format!("{}. Streak: {streak}.", words::rules(Choice::daily(today).rules));
    let play_today = app.does(|session| session.choose(Choice::daily(session.today())));

    view! {
        <section class="panel">
            <p>{current}</p>
            <div class="row">
                <Button
                    label="Play"
                    class="primary first"
                    on_press=app.does(|session| session.show(Screen::Board))
                />
                {has_speeds.then(|| view! { <SpeedOfChoice /> })}
            </div>
        </section>
        <div class="cards">
            {Vec::from(cards)}
            <Button
                label="Daily"
                class="card"
                picture=pictures::of_daily()
                detail=daily
                on_press=play_today
            />
        </div>
        <div class="row wide">
            {Vec::from(screens)}
            <Button label="Watch" on_press=app.does(Session::watch_autopilot) />
        </div>
        <PastDaily today />
    }
}

#[component]
fn PastDaily(today: Date) -> impl IntoView {
    let app = App::get();
    let yesterday = today.previous().unwrap_or(today).to_string();
    let date = RwSignal::new(yesterday.clone());
    let open = app.does(move |session| match Date::parse(&date.read_untracked()) {
        Some(date) => session.choose(Choice::daily(date)),
        None => session.report("Pick a date from 1970 on.".into()),
    });
    view! {
        <div class="row">
            <label>
                "An earlier daily game "
                <input
                    type="date"
                    max=today.to_string()
                    value=yesterday
                    on:input=move |event| date.set(event_target_value(&event))
                />
            </label>
            <Button label="Open" on_press=open />
        </div>
    }
}

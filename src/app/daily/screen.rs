//! The Daily screen: today's game, and then the ways to an earlier one.

use leptos::prelude::*;
use play::{Date, GameState, PickIntent};
use words::t;

use super::calendar::Calendar;
use super::today::TodaysGame;
use crate::app::friends::FriendsTables;
use crate::app::handle::App;
use crate::widgets::{Button, Memo, handler, remounting};

#[component]
pub fn CalendarScreen() -> impl IntoView {
    let today = App::get().game.watch(GameState::today);
    let todays_game = move || {
        let today = today.get();
        view! { <TodaysGame today /> }.into_any()
    };
    view! {
        <div class="daily">
            {remounting(todays_game)}
            <FriendsTables />
            <section class="panel earlier" aria-label=t!(daily_calendar)>
                <Calendar today />
                <p class="note">{t!(daily_calendar_note)}</p>
                <DateField today />
            </section>
        </div>
    }
}

/// Opens the daily game of any earlier date, however many months back.
#[component]
fn DateField(today: Memo<Date>) -> impl IntoView {
    let app = App::get();
    let yesterday = today.get_untracked().previous().map(|date| date.to_string());
    let date = RwSignal::new(yesterday.unwrap_or_default());
    let open = Callback::new(move |()| app.send(PickIntent::Date(date.get_untracked())));
    view! {
        <div class="row date-field">
            <label>
                <span>{t!(daily_earlier_game)}</span>
                <input
                    type="date"
                    max=move || today.get().to_string()
                    value=date.get_untracked()
                    on:input=handler(move |event| date.set(event_target_value(&event)))
                />
            </label>
            <Button label=t!(daily_open_earlier_game) on_press=open />
        </div>
    }
}

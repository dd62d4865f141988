use leptos::prelude::*;
use play::Date;

use crate::app::handle::App;
use crate::app::{labels, level};

/// The game's title, over the board.
#[component]
pub fn Heading() -> impl IntoView {
    let app = App::get();
    let source = app.watch_steady(|state| state.apparent_source());
    let text = app.watch_steady(|state| match state.replay().scenario.level() {
        Some(level) => level::heading(state.source(), level),
        None => labels::heading(state.apparent_source()),
    });
    let date = move || source.read().date();
    view! {
        <h1 class:dated=move || date().is_some() class:titled=move || source.read().is_level()>
            {move || with_whole_date(&text.read(), date())}
        </h1>
    }
}

/// Puts the date in an element of its own, since a line would otherwise break at its hyphens.
fn with_whole_date(text: &str, date: Option<Date>) -> AnyView {
    let date = date.map(Date::label);
    match date.as_ref().and_then(|date| text.split_once(date)) {
        Some((before, after)) => {
            view! { {before.to_owned()} <span>{date}</span> {after.to_owned()} }.into_any()
        }
        None => text.to_owned().into_any(),
    }
}

//! What the end dialog says of a daily game.

use leptos::prelude::*;
use play::{Daily, GameState, Profile};
use words::{list, t};

use super::labels;
use super::medals::Medals;
use crate::app::handle::App;

/// The medals that the run on the board has won, and which try it was.
#[component]
pub fn Outcome(daily: Daily) -> impl IntoView {
    let app = App::get();
    let (state, profile) = (app.game.read_untracked(), app.profile.read_untracked());
    let (id, is_practice) = (state.run().id(), state.replay().is_practice);
    let score = if is_practice { 0 } else { state.game().score().into() };
    let name = (!is_practice).then(|| labels::try_name(profile.records(daily).tries.number_of(id)));
    let result = profile
        .result_of(daily)
        .map(|result| if result.id == id { t!(daily_is_result) } else { labels::result(&result) });
    view! {
        <Medals daily score />
        <p class="try">{list::details(name.into_iter().chain(result))}</p>
    }
}

/// How the streak stands after the daily game on the board.
pub fn streak_note(state: &GameState, profile: &Profile) -> String {
    if state.is_another_day() {
        return t!(game_another_day);
    }
    let today = profile.streak_today(state.today());
    let news = labels::spare_day_news(today).unwrap_or_default();
    list::details([labels::streak(today), news, labels::time_to_next()])
}

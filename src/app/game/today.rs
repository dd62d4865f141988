use leptos::prelude::*;
use play::PickIntent;
use words::t;

use crate::app::handle::App;
use crate::widgets::Button;

/// Leads from the daily game of another date to today's.
#[component]
pub fn TodayButton() -> impl IntoView {
    view! { <Button label=t!(game_today) on_press=App::get().sends(PickIntent::Today) /> }
}

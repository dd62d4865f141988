use leptos::prelude::*;

use super::badge::Badge;
use super::each_seat::each_seat;
use crate::app::handle::App;

/// Shows the rounds that each seat has won. A seat that is out of the round is dimmed.
#[component]
pub fn Scoreboard() -> impl IntoView {
    let app = App::get();
    let outfit = app.outfit();
    each_seat(app, move |seat| {
        let is_out = app.game.watch(move |state| state.game().living(seat).is_none());
        view! {
            <Badge seat outfit class="wins">
                <p class:out=is_out>
                    {app.game.watch(move |state| state.names().of(seat))}
                    <b id=format!("wins-{}", seat + 1)>
                        {app.game.watch(move |state| state.game().standings().wins[seat])}
                    </b>
                </p>
            </Badge>
        }
        .into_any()
    })
}

use leptos::prelude::*;

use super::{Badge, each_seat};
use crate::ui::app::App;

/// The rounds that each seat has won. One that is out of the round is dimmed.
#[component]
pub fn Scoreboard() -> impl IntoView {
    let app = App::get();
    let outfit = app.outfit();
    each_seat(app, move |seat| {
        let is_out = app.stage.watch(move |stage| stage.game().living(seat).is_none());
        view! {
            <Badge seat outfit class="wins">
                <p class:out=is_out>
                    {app.stage.watch(move |stage| stage.names().of(seat))}
                    <b id=format!("wins-{}", seat + 1)>
                        {app.stage.watch(move |stage| stage.game().standings().wins[seat])}
                    </b>
                </p>
            </Badge>
        }
        .into_any()
    })
}

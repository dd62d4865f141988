use engine::Snake;
use leptos::prelude::*;
use words::t;

use super::badge::Badge;
use super::each_seat::each_seat;
use crate::app::handle::App;
use crate::widgets::{Icon, IconPicture};

/// Shows the rounds that each seat has won, and the length of its snake.
#[component]
pub fn Scoreboard() -> impl IntoView {
    let app = App::get();
    let outfit = app.outfit();
    let seats = each_seat(app, move |seat| {
        let is_out = app.game.watch(move |state| state.game().living(seat).is_none());
        // The snakes that end a round stay on the board, and their lengths show why one lost.
        let length =
            app.game.watch(move |state| state.game().board().snake_of(seat).map_or(0, Snake::len));
        // The bar is full for the longest snake, which is the one that wins when heads meet.
        let bar = app.game.watch(move |state| {
            let longest = state.game().board().snakes().iter().map(Snake::len).max();
            format!("--fill:{}%", length.get() * 100 / longest.unwrap_or(1))
        });
        view! {
            <Badge seat outfit class="wins">
                <span class="name" class:out=is_out>{app.game.watch(move |state| state.names().of(seat))}</span>
                <span class="rounds">
                    <IconPicture icon=Icon::TROPHY />
                    <span class="spoken">{t!(match_rounds_won)}</span>
                    <b id=format!("wins-{}", seat + 1)>
                        {app.game.watch(move |state| state.game().standings().wins[seat])}
                    </b>
                </span>
                <span class="length" class:gone=move || length.get() == 0 style=bar title=t!(match_length)>
                    <span class="spoken">{t!(match_length)}</span>
                    <b>{length}</b>
                </span>
            </Badge>
        }
        .into_any()
    });
    view! { <div class="scoreboard">{seats}</div> }
}

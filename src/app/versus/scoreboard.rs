use engine::{Game, Snake};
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
    each_seat(app, move |seat| {
        let length = app.game.watch(move |state| length_of(state.game(), seat));
        // The bar is full for the longest snake, which is the one that wins when heads meet.
        let bar = app.game.watch(move |state| {
            let longest = state.game().board().snakes().iter().map(Snake::len).max();
            format!("--fill:{}%", length.get() * 100 / longest.unwrap_or(1))
        });
        view! {
            <Badge seat outfit class="wins">
                <span class="name">{app.game.watch(move |state| state.names().of(seat))}</span>
                <span class="rounds">
                    <IconPicture icon=Icon::TROPHY />
                    <span class="spoken">{t!(match_rounds_won)}</span>
                    <b id=format!("wins-{}", seat + 1)>
                        {app.game.watch(move |state| state.game().standings().wins[seat])}
                    </b>
                </span>
                <span class="length" class:out=move || length.get() == 0 style=bar title=t!(match_length)>
                    <span class="spoken">{t!(match_length)}</span>
                    <b>{length}</b>
                </span>
            </Badge>
        }
        .into_any()
    })
}

/// A snake that is out has none.
fn length_of(game: &Game, seat: usize) -> usize {
    game.living(seat).map_or(0, Snake::len)
}

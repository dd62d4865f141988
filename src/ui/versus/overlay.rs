//! What lies over the board before and after a round. Screen readers get the commentary instead.

use leptos::prelude::*;

use super::{Badge, each_seat, keys_of};
use crate::game::{Direction, Segment};
use crate::play::input::Corner;
use crate::play::{Phase, Stage, Verdict};
use crate::ui::app::App;

const ROWS_FOR_A_TAG: u8 = 3;

/// Whether the snakes stand still with a round before them, which is the time to say who is who.
fn is_introducing(stage: &Stage) -> bool {
    let is_still = stage.countdown().is_some() || stage.phase() != Phase::Playing;
    let is_at_start = stage.game().board().steps() == 0;
    (is_still || is_at_start) && stage.game().standings().result.is_none()
}

/// A name beside each head of the flat board.
#[component]
pub fn NameTags() -> impl IntoView {
    let app = App::get();
    let is_shown = app.stage.watch(is_introducing);
    let tag = move |seat| {
        let place = app.stage.watch(move |stage| {
            let board = stage.game().board();
            let (Segment { cell: head, entered, .. }, size) =
                (board.snake_of(seat)?.head(), board.size());
            // It goes above the head, unless the neck or the edge is there.
            let has_room_below = head.row + ROWS_FOR_A_TAG < size.rows;
            let is_below =
                head.row < ROWS_FOR_A_TAG || (entered == Direction::Down && has_room_below);
            let side = if is_below { 1 } else { -1 };
            let (col, cols, row, rows) = (head.col, size.cols, head.row, size.rows);
            Some(format!(
                "--x:calc({col}.5/{cols});--y:calc(({row}.5 + {side})/{rows});--side:{side}"
            ))
        });
        view! {
            <div class="pin" style=place hidden=move || place.read().is_none()>
                <Introduction seat />
            </div>
        }
        .into_any()
    };
    view! {
        <Show when=move || is_shown.get()>
            <div class="pins" aria-hidden="true">
                {each_seat(app, tag)}
            </div>
        </Show>
    }
}

/// A seat's dragon, its name, and how it is steered.
#[component]
fn Introduction(seat: usize) -> impl IntoView {
    let app = App::get();
    let name = app.stage.watch(move |stage| stage.names().of(seat));
    let seats = app.stage.watch(|stage| stage.game().scenario().seats());
    let is_live = app.stage.watch(|stage| stage.live_run().is_some());
    let how = move |by_keys: bool| {
        app.profile.watch(move |profile| match seats.get() {
            seats if seats.is_rival(seat) => seats.skill().name().into(),
            _ if !is_live.get() => String::new(),
            _ if by_keys => keys_of(seat, profile.settings()),
            seats if seats.players() == 1 => "swipe to steer".into(),
            seats => format!("{} side", Corner::side_of(seat, seats.players())),
        })
    };
    view! {
        <Badge seat outfit=app.outfit() class="tag">
            <p>
                <b>{name}</b>
                <small class="by-keys">{how(true)}</small>
                <small class="by-touch">{how(false)}</small>
            </p>
        </Badge>
    }
}

/// The countdown and the verdict, flat or in 3D.
#[component]
pub fn RoundOverlay() -> impl IntoView {
    let app = App::get();
    let is_introducing = app.stage.watch(is_introducing);
    let count = app.stage.watch(Stage::countdown);
    let players = app.stage.watch(|it| it.live_run().map_or(1, |run| run.seats().players()));
    // The end of a live match has its dialog.
    let verdict = app.stage.watch(|stage| stage.verdict().filter(|_| !stage.has_result()));
    let is_high = app.stage.watch(|stage| {
        stage.crash().is_some_and(|cell| cell.row >= stage.game().board().size().rows / 2)
    });
    let outfit = app.outfit();
    let card = move |Verdict { winner, headline, reason }| {
        view! {
            <div class="round-verdict" class:high=is_high>
                <Badge seat=winner.unwrap_or(0) outfit class=winner.map_or("drawn", |_| "taken")>
                    <p><b>{headline}</b> {reason}</p>
                </Badge>
            </div>
        }
    };

    view! {
        <div class="round" data-players=players aria-hidden="true">
            {move || count.get().map(|count| view! { <b class="beat" data-beat=count>{count}</b> })}
            {move || verdict.get().map(card)}
            <Show when=move || is_introducing.get()>
                <div class="roll">{each_seat(app, |seat| view! { <Introduction seat /> }.into_any())}</div>
            </Show>
        </div>
    }
}

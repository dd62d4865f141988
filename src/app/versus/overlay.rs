//! What lies over the board before and after a round. Screen readers get the commentary instead.

use engine::{Direction, Segment};
use leptos::prelude::*;
use play::{GameState, Status, Verdict};
use words::t;

use super::badge::Badge;
use super::devices::swipe_area_of;
use super::each_seat::each_seat;
use crate::app::handle::App;
use crate::widgets::Show;

const TAG_HEIGHT_IN_ROWS: u8 = 3;

/// Whether the snakes stand still with a round before them, which is the time to say who is who.
fn shows_names(state: &GameState) -> bool {
    let is_waiting = state.countdown().is_some() || state.status() != Status::Playing;
    let is_at_start = state.game().board().steps() == 0;
    (is_waiting || is_at_start) && state.game().standings().result.is_none()
}

/// Puts a name beside each head of the flat board.
#[component]
pub fn NameTags() -> impl IntoView {
    let app = App::get();
    let is_shown = app.game.watch(shows_names);
    let tag = move |seat| {
        let position = app.game.watch(move |state| {
            let board = state.game().board();
            let (Segment { cell: head, entered, .. }, size) =
                (board.snake_of(seat)?.head(), board.size());
            // The tag goes above the head, unless the neck or the edge is there.
            let has_room_below = head.row + TAG_HEIGHT_IN_ROWS < size.rows;
            let is_below =
                head.row < TAG_HEIGHT_IN_ROWS || (entered == Direction::Down && has_room_below);
            let side = if is_below { 1 } else { -1 };
            let (col, cols, row, rows) = (head.col, size.cols, head.row, size.rows);
            Some(format!(
                "--x:calc({col}.5/{cols});--y:calc(({row}.5 + {side})/{rows});--side:{side}"
            ))
        });
        view! {
            <div class="pin" style=position hidden=move || position.read().is_none()>
                <NameTag seat />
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

/// Shows a seat's dragon, its name, and how it is steered.
#[component]
fn NameTag(seat: usize) -> impl IntoView {
    let app = App::get();
    let name = app.game.watch(move |state| state.names().of(seat));
    let seats = app.game.watch(|state| state.game().scenario().seats());
    let is_live = app.game.watch(|state| state.live_run().is_some());
    let steered_by = move |by_keys: bool| {
        app.profile.watch(move |profile| match seats.get() {
            seats if seats.is_rival(seat) => t!(match_tag_skill, skill = seats.skill().name()),
            _ if !is_live.get() => String::new(),
            _ if by_keys => profile.settings().bindings.keys_of_seat(seat),
            seats => swipe_area_of(seat, seats.players()),
        })
    };
    view! {
        <Badge seat outfit=app.outfit() class="tag">
            <p>
                <b>{name}</b>
                <small class="by-keys">{steered_by(true)}</small>
                <small class="by-touch">{steered_by(false)}</small>
            </p>
        </Badge>
    }
}

/// Shows the countdown and the verdict, over the flat board or the 3D one.
#[component]
pub fn RoundOverlay() -> impl IntoView {
    let app = App::get();
    let shows_names = app.game.watch(shows_names);
    let count = app.game.watch(GameState::countdown);
    let players = app.game.watch(|state| state.live_run().map_or(1, |run| run.seats().players()));
    // The end of a live match has its dialog.
    let verdict = app.game.watch(|state| state.verdict().filter(|_| !state.has_result()));
    // The verdict moves up to keep clear of a crash in the lower half.
    let is_crash_low = app.game.watch(|state| {
        state.crash().is_some_and(|cell| cell.row >= state.game().board().size().rows / 2)
    });
    let outfit = app.outfit();
    let card = move |Verdict { winner, headline, reason }| {
        view! {
            <div class="round-verdict" class:high=is_crash_low>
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
            <Show when=move || shows_names.get()>
                <div class="roll">{each_seat(app, |seat| view! { <NameTag seat /> }.into_any())}</div>
            </Show>
        </div>
    }
}

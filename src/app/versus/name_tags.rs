//! The tags that say who is who while the snakes stand still.

use engine::{Direction, Segment};
use leptos::prelude::*;
use play::{GameState, Status};
use words::{names, t};

use super::badge::Badge;
use super::each_seat::each_seat;
use crate::app::handle::App;
use crate::widgets::Show;

const TAG_HEIGHT_IN_ROWS: u8 = 3;

/// Whether the snakes stand still with a round before them, which is the time to say who is who.
pub fn shows_names(state: &GameState) -> bool {
    let is_waiting = state.countdown().is_some() || state.status() != Status::Playing;
    let is_at_start = state.game().board().steps() == 0;
    (is_waiting || is_at_start) && state.game().standings().result.is_none()
}

/// Puts a name beside each head of the flat board.
#[component]
pub fn NameTags() -> impl IntoView {
    let app = App::get();
    let is_shown = app.game.watch(shows_names);
    let shape = app.game.watch(|state| {
        let size = state.game().board().size();
        format!("--cols:{};--rows:{}", size.cols, size.rows)
    });
    let tag = move |seat| {
        let position = app.game.watch(move |state| position_by_head(state, seat));
        view! {
            <div class="pin" style=position hidden=move || position.read().is_none()>
                <NameTag seat />
            </div>
        }
        .into_any()
    };
    view! {
        <Show when=move || is_shown.get()>
            <div class="pins" style=shape aria-hidden="true">
                {each_seat(app, tag)}
            </div>
        </Show>
    }
}

/// In 3D a head has only its number over it, and its name stands in the corner where it starts.
#[component]
pub fn CornerTags() -> impl IntoView {
    let app = App::get();
    let tag = move |seat| {
        let side = app.game.watch(move |state| state.sides().of_start(seat).name());
        view! { <div data-side=side><NameTag seat /></div> }.into_any()
    };
    view! { <div class="corners">{each_seat(app, tag)}</div> }
}

fn position_by_head(state: &GameState, seat: usize) -> Option<String> {
    let (board, view) = (state.game().board(), state.orientation());
    let Segment { cell, entered, .. } = board.snake_of(seat)?.head();
    let (head, size) = (view.cell_on_screen(cell, board.size()), view.size_on_screen(board.size()));
    let entered = view.way_on_screen(entered);
    // The tag goes above the head, unless the neck or the edge is there.
    let has_room_below = head.row + TAG_HEIGHT_IN_ROWS < size.rows;
    let is_below = head.row < TAG_HEIGHT_IN_ROWS || (entered == Direction::Down && has_room_below);
    let side = if is_below { 1 } else { -1 };
    let (col, cols, row, rows) = (head.col, size.cols, head.row, size.rows);
    Some(format!("--x:calc({col}.5/{cols});--y:calc(({row}.5 + {side})/{rows});--side:{side}"))
}

/// Shows a seat's dragon, its name, and how it is steered.
#[component]
fn NameTag(seat: usize) -> impl IntoView {
    let app = App::get();
    let name = app.game.watch(move |state| state.names().of(seat));
    let seats = app.game.watch(|state| state.game().scenario().seats());
    let is_steered_here =
        app.game.watch(move |state| state.live_run().is_some() && !seats.get().is_rival(seat));
    let keys = move || {
        is_steered_here.get().then(|| app.profile.read().settings().bindings.keys_of_seat(seat))
    };
    let side = app.game.watch(move |state| {
        t!(match_side[state.sides().of(seat).name()])
            .filter(|_| is_steered_here.get())
            .unwrap_or_default()
    });
    let skill = move || seats.get().is_rival(seat).then(|| names::skill(seats.get().skill()));
    view! {
        <Badge seat outfit=app.outfit() class="tag">
            <span class="number">{seat + 1}</span>
            <p>
                <b>{name}</b>
                <small>{skill}</small>
                <small class="by-keys">{keys}</small>
                <small class="by-touch">{side}</small>
            </p>
        </Badge>
    }
}

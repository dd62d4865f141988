//! The tags that say who is who while the snakes stand still.

use art::drawing::TagPlace;
use leptos::prelude::*;
use play::{GameState, Status};
use words::{names, t};

use super::badge::Badge;
use super::each_seat::each_seat;
use crate::app::handle::App;
use crate::widgets::Show;

/// Whether the snakes stand still with a round before them, which is the time to say who is who.
pub fn shows_names(state: &GameState) -> bool {
    let is_waiting = state.countdown().is_some() || state.status() != Status::Playing;
    let is_at_start = state.game().board().steps() == 0;
    (is_waiting || is_at_start) && state.game().standings().result.is_none()
}

/// Puts a name beside each head of the flat board.
#[component]
pub fn NameTags() -> impl IntoView {
    let is_shown = App::get().game.watch(shows_names);
    view! {
        <Show when=move || is_shown.get()>
            <Pins />
        </Show>
    }
}

#[component]
fn Pins() -> impl IntoView {
    let app = App::get();
    let shape = app.game.watch(|state| {
        let size = state.game().board().size();
        format!("--cols:{};--rows:{}", size.cols, size.rows)
    });
    let places =
        app.game.watch(|state| TagPlace::of_all(state.game().board(), state.orientation()));
    let tag = move |seat| {
        let position = move || {
            places.read().iter().find(|place| place.seat == seat).map(|place| place.style())
        };
        view! {
            <div class="pin" style=position hidden=move || position().is_none()>
                <NameTag seat />
            </div>
        }
        .into_any()
    };
    view! { <div class="pins" style=shape aria-hidden="true">{each_seat(app, tag)}</div> }
}

/// In 3D a head has only its number over it, and its name stands in the corner where it starts.
#[component]
pub fn CornerTags() -> impl IntoView {
    let app = App::get();
    let tag = move |seat| {
        let side = app.game.watch(move |state| state.corner_of(seat).name());
        view! { <div data-side=side><NameTag seat /></div> }.into_any()
    };
    view! { <div class="corners">{each_seat(app, tag)}</div> }
}

/// Shows a seat's dragon, its name, and how it is steered.
#[component]
fn NameTag(seat: usize) -> impl IntoView {
    let app = App::get();
    let name = app.game.watch(move |state| state.names().of(seat));
    let seats = app.game.watch(|state| state.game().scenario().seats());
    // Someone who is alone at a device has the first keys, whichever seat is theirs.
    let place_here =
        app.watch_steady(move |state| state.live_run()?.local_seats().position(|it| it == seat));
    let keys = move || {
        place_here.get().map(|place| app.profile.read().settings().bindings.keys_of_seat(place))
    };
    let side = app.game.watch(move |state| {
        t!(match_side[state.sides().of(seat).name()])
            .filter(|_| place_here.get().is_some())
            .unwrap_or_default()
    });
    let is_quest = app.watch_steady(|state| state.source().quest_number().is_some());
    let rank =
        move || if is_quest.get() { t!(boss_label) } else { names::skill(seats.get().skill()) };
    let skill = move || seats.get().is_rival(seat).then(rank);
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

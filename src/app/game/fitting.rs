//! Fits the board to a phone. It turns a wide one, and scrolls one that is too large.

use art::drawing::Viewport;
use engine::Orientation;
use leptos::prelude::*;
use play::{PageIntent, View};
use web_sys::Element;

use super::scrolling::FollowHead;
use crate::app::handle::App;
use crate::browser::dom::SizeWatch;
use crate::widgets::lifetime::{effect, keep};
use crate::widgets::{Show, bind_attribute};

#[component]
pub fn FitBoard() -> impl IntoView {
    let app = App::get();
    let window = app.board.window;
    let (viewport, full_room) =
        (RwSignal::new(Viewport::default()), RwSignal::new(Viewport::default()));
    effect(move || {
        let Some(element) = window.get() else { return };
        let measured = element.clone();
        keep(SizeWatch::new(&element, move || {
            viewport.try_set(size_of(&measured));
            // The briefing makes way at the start, so a card is no reason to hide cells.
            if let Ok(Some(middle)) = measured.closest(".middle") {
                full_room.try_set(size_of(&middle));
            }
        }));
    });
    turn_to_fit(app, full_room);

    let is_turned = app.watch_steady(|state| state.orientation().is_turned());
    let follows = app.watch_steady(move |state| {
        !is_turned.get() && full_room.get().follows(state.game().board())
    });
    let class = move || {
        let class = match is_turned.get() {
            true => "window turned",
            false if follows.get() => "window follows",
            false => "window",
        };
        Some(class.into())
    };
    bind_attribute(window, "class", class);

    view! {
        <Show when=move || follows.get()>
            <FollowHead viewport />
        </Show>
    }
}

fn turn_to_fit(app: App, space: RwSignal<Viewport>) {
    let is_flat = app.navigation.watch(move |navigation| app.view(navigation) != View::Perspective);
    let should_turn = app.watch_steady(move |state| {
        let (space, players) = (space.get(), state.game().scenario().seats().players());
        // A board behind another screen has no space, and stays as it was.
        let best = match space.width > 0.0 {
            true => space.orientation(state.game().board(), players, state.orientation()),
            false => state.orientation(),
        };
        is_flat.get() && best.is_turned()
    });
    effect(move || {
        let wanted = if should_turn.get() { Orientation::Turned } else { Orientation::Upright };
        if wanted != app.game.read_untracked().orientation() {
            app.send(PageIntent::Orient(wanted));
        }
    });
}

fn size_of(element: &Element) -> Viewport {
    Viewport { width: element.client_width() as f32, height: element.client_height() as f32 }
}

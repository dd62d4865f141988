use art::drawing::Viewport;
use art::pictures;
use engine::{Board, Orientation};
use leptos::prelude::*;
use play::{GameState, PageIntent, View};
use web_sys::Element;

use crate::app::handle::App;
use crate::browser::dom::SizeWatch;
use crate::sprites::HIDDEN;
use crate::widgets::lifetime::{effect, keep};
use crate::widgets::{Picture, bind_attribute};

/// Fits the board to a phone. It turns a wide one. Where one is too large, it moves it to follow the
/// head, and points to food.
#[component]
pub fn FollowHead() -> impl IntoView {
    let app = App::get();
    let (state, outfit, window) = (app.game, app.outfit(), app.board.window);
    let (viewport, full_room) =
        (RwSignal::new(Viewport::default()), RwSignal::new(Viewport::default()));
    effect(move || {
        let Some(element) = window.get() else { return };
        let measured = element.clone();
        keep(SizeWatch::new(&element, move || {
            viewport.try_set(size_of(&measured));
            // A card above the board makes way at the start, so it is no reason to hide cells.
            if let Ok(Some(middle)) = measured.closest(".middle") {
                full_room.try_set(size_of(&middle));
            }
        }));
    });

    let is_flat = app.navigation.watch(move |navigation| app.view(navigation) != View::Perspective);
    let should_turn = state.watch(move |state| {
        let (room, players) = (full_room.get(), state.game().scenario().seats().players());
        // A board behind another screen has no room, and stays as it was.
        let best = match room.width > 0.0 {
            true => room.orientation(state.game().board(), players, state.orientation()),
            false => state.orientation(),
        };
        is_flat.get() && best.is_turned()
    });
    effect(move || {
        let wanted = if should_turn.get() { Orientation::Turned } else { Orientation::Upright };
        if wanted != state.read_untracked().orientation() {
            app.send(PageIntent::Orient(wanted));
        }
    });

    let is_turned = state.watch(|state| state.orientation().is_turned());
    let follows =
        state.watch(move |state| !is_turned.get() && full_room.get().follows(state.game().board()));
    let scroll = state.watch(move |state| match follows.get() {
        true => scroll_style(viewport.get(), state),
        false => String::new(),
    });
    let badge = state.watch(move |state| {
        let style = follows.get().then(|| badge_style(viewport.get(), state.game().board()));
        style.flatten().unwrap_or_else(|| HIDDEN.into())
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
    bind_attribute(app.board.frame, "style", move || Some(scroll.get()));

    view! {
        <div class="pointer" style=badge>
            <Picture svg=Signal::derive(move || pictures::food(outfit.get().food)) />
        </div>
    }
}

fn size_of(element: &Element) -> Viewport {
    Viewport { width: element.client_width() as f32, height: element.client_height() as f32 }
}

fn scroll_style(viewport: Viewport, state: &GameState) -> String {
    let (x, y) = viewport.corner(state.game().board());
    let (x, y, millis) = (x as i32, y as i32, state.glide_millis().unwrap_or(0));
    format!(
        "--least:{}px;transform:translate({x}px,{y}px);transition-duration:{millis}ms",
        Viewport::CELL as u8
    )
}

fn badge_style(viewport: Viewport, board: &Board) -> Option<String> {
    let badge = viewport.food_badge(board)?;
    let ((x, y), (right, down)) = (badge.position, badge.toward);
    Some(format!("translate:{}px {}px;--dx:{right};--dy:{down}", x as i32, y as i32))
}

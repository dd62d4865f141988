use art::drawing::Viewport;
use art::pictures;
use engine::Board;
use leptos::prelude::*;
use play::GameState;

use crate::app::handle::App;
use crate::sprites::HIDDEN;
use crate::widgets::{Picture, bind_attribute};

/// Moves a board that is too large for its window so that the head is in sight, and points to food.
#[component]
pub fn FollowHead(viewport: RwSignal<Viewport>) -> impl IntoView {
    let app = App::get();
    let (frame, outfit) = (app.board.frame, app.outfit());
    let scroll = app.game.watch(move |state| scroll_style(viewport.get(), state));
    let badge = app.game.watch(move |state| {
        badge_style(viewport.get(), state.game().board()).unwrap_or_else(|| HIDDEN.into())
    });
    bind_attribute(frame, "style", move || Some(scroll.get()));
    on_cleanup(move || {
        if let Some(frame) = frame.try_get_untracked().flatten() {
            _ = frame.remove_attribute("style");
        }
    });

    view! {
        <div class="pointer" style=badge>
            <Picture svg=Signal::derive(move || pictures::food(outfit.get().food)) />
        </div>
    }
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

use art::drawing::Viewport;
use art::pictures;
use art::wardrobe::Outfit;
use engine::Board;
use leptos::html::Div;
use leptos::prelude::*;
use play::GameState;

use super::motion::HIDDEN;
use crate::browser::dom::SizeWatch;
use crate::widgets::lifetime::keep;
use crate::widgets::{Part, Picture};

/// Holds the board. Where that is too large for a phone, it follows the head and points to food.
#[component]
pub fn ScrollingViewport(
    state: Part<GameState>,
    outfit: Memo<Outfit>,
    children: Children,
) -> impl IntoView {
    let (element, viewport) = (NodeRef::<Div>::new(), RwSignal::new(Viewport::default()));
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        let measured = element.clone();
        keep(SizeWatch::new(&element, move || {
            let (width, height) = (measured.client_width() as f32, measured.client_height() as f32);
            viewport.try_set(Viewport { width, height });
        }));
    });

    let follows = state.watch(move |state| viewport.get().follows(state.game().board()));
    let scroll = state.watch(move |state| match follows.get() {
        true => scroll_style(viewport.get(), state),
        // The stylesheet lifts a crash clear of the end dialog.
        false if state.has_result() => {
            let board = state.game().board();
            format!("--depth:calc({}/{})", board.head().row + 1, board.size().rows)
        }
        false => String::new(),
    });
    let badge = state.watch(move |state| {
        let style = follows.get().then(|| badge_style(viewport.get(), state.game().board()));
        style.flatten().unwrap_or_else(|| HIDDEN.into())
    });

    view! {
        <div class="window" class:follows=follows node_ref=element>
            <div class="scrolled" style=scroll>{children()}</div>
            <div class="pointer" style=badge>
                <Picture svg=Signal::derive(move || pictures::food(outfit.get().food)) />
            </div>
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

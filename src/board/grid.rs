use art::drawing::overlay::{self, view_box};
use art::wardrobe::Outfit;
use engine::Size;
use leptos::html::Div;
use leptos::prelude::*;
use play::GameState;
use words::t;

use super::apples::AppleSprites;
use super::dragon::DragonSprite;
use super::effects::Effects;
use super::painter::Painter;
use crate::widgets::Part;

/// A CSS grid of `div.cell`, for one size of board.
///
/// The cells stand in rows so that the browser lays out and paints only the rows that changed.
#[component]
pub fn Grid(state: Part<GameState>, outfit: Memo<Outfit>, size: Size) -> impl IntoView {
    let Size { cols, rows } = size;
    let row_refs = Vec::from_iter((0..rows).map(|_| NodeRef::<Div>::new()));
    let pictures = NodeRef::<Div>::new();
    let row = |&row_ref: &NodeRef<Div>| {
        view! {
            <div class="cells" aria-hidden="true" node_ref=row_ref>
                {(0..cols).map(|_| view! { <div class="cell"></div> }).collect_view()}
            </div>
        }
    };
    let row_views = row_refs.iter().map(row).collect_view();

    let mut painter = None;
    Effect::new(move || {
        painter = painter.take().or_else(|| Painter::new(size, &row_refs, pictures));
        if let Some(painter) = &mut painter {
            painter.paint(&state.read(), outfit.get());
        }
    });

    let snake_count = state.watch(|state| state.game().board().snakes().len());
    let edges = |state: &GameState| if state.game().board().wraps() { "open" } else { "walls" };
    view! {
        <div
            class="board"
            role="img"
            translate="no"
            aria-label=t!(board_label, cols, rows)
            style=format!("--cols:{cols};--rows:{rows}")
            data-cols=cols
            data-rows=rows
            data-state=state.watch(|state| state.status().name())
            data-step=state.watch(|state| state.game().steps())
            data-heading=state.watch(|state| state.heading().name())
            data-edges=state.watch(edges)
        >
            {row_views}
            <div class="pieces" aria-hidden="true" node_ref=pictures></div>
            <div class="sprites" aria-hidden="true">
                <svg class="route" viewBox=view_box(size, 1)>
                    <path d=state.watch(route) />
                </svg>
                <AppleSprites state outfit />
                <For each=move || 0..snake_count.get() key=|index| *index let:index>
                    <DragonSprite state outfit index size />
                </For>
                <Effects state />
            </div>
            <svg class="dark" aria-hidden="true" viewBox=view_box(size, 1)>
                <path d=state.watch(|state| overlay::shadows(state.game().board())) />
            </svg>
        </div>
    }
}

fn route(state: &GameState) -> String {
    let is_hint = state.run().shows_hints() && !state.run().has_autopilot();
    overlay::route(state.game().board().head(), &state.route(), is_hint)
}

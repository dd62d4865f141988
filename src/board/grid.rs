use engine::Size;
use leptos::html::Div;
use leptos::prelude::*;
use play::GameState;
use words::t;

use super::painter::Painter;
use crate::sprites::Artwork;
use crate::widgets::Part;

/// A CSS grid of `div.cell`, for one size of board.
///
/// The cells stand in rows so that the browser lays out and paints only the rows that changed.
#[component]
pub fn Grid(
    state: Part<GameState>,
    size: Size,
    artwork: Part<Option<Artwork>>,
    node_ref: NodeRef<Div>,
) -> impl IntoView {
    let Size { cols, rows } = size;
    let pictures = NodeRef::<Div>::new();
    let mut painter = None;
    Effect::new(move || {
        if let Some(pictures) = pictures.get() {
            let painter = painter.get_or_insert_with(|| Painter::new(size, &pictures));
            painter.paint(&state.read(), *artwork.read());
        }
    });

    let row = move |_| {
        let cells = (0..cols).map(|_| view! { <div class="cell"></div> });
        view! { <div class="cells" aria-hidden="true">{cells.collect_view()}</div> }
    };
    let attribute = |select: fn(&GameState) -> String| state.watch(select);
    view! {
        <div
            class="board"
            class:plain=move || !artwork.read().is_some_and(Artwork::has_dragons)
            class:crowded=state.watch(|state| state.game().board().mechanics().is_crowded)
            role="img"
            translate="no"
            aria-label=t!(board_label, cols, rows)
            style=format!("--cols:{cols};--rows:{rows}")
            data-cols=cols.to_string()
            data-rows=rows.to_string()
            data-state=attribute(|state| state.status().name().into())
            data-step=attribute(|state| state.game().steps().to_string())
            data-heading=attribute(|state| state.heading().name().into())
            data-edges=attribute(|state| if state.game().board().wraps() { "open" } else { "walls" }.into())
            data-twists=attribute(twist_names)
            node_ref=node_ref
        >
            {(0..rows).map(row).collect_view()}
            <div class="pieces" aria-hidden="true" node_ref=pictures></div>
            {move || artwork.read().map(|artwork| untrack(|| artwork.sprites(state, size)))}
        </div>
    }
}

fn twist_names(state: &GameState) -> String {
    Vec::from_iter(state.game().scenario().twists().iter().map(|twist| twist.name())).join(" ")
}

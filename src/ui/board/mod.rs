//! The flat board: a grid of cells, and the sprites that glide over it.

mod art;
mod look;
mod painter;
pub mod picture;
mod sprites;

use leptos::html::Div;
use leptos::prelude::*;

use super::app::App;
use crate::game::Size;
use crate::play::Stage;
use painter::Painter;
use sprites::Sprites;

/// A CSS grid of `div.cell`, for one size of board.
///
/// The cells stand in rows so that the browser lays out and paints only the rows that changed.
#[component]
pub fn Grid(size: Size) -> impl IntoView {
    let app = App::get();
    let Size { cols, rows } = size;

    let board = NodeRef::<Div>::new();
    let mut painter = None;
    Effect::new(move || {
        if let Some(board) = board.get() {
            painter.get_or_insert_with(|| Painter::new(&board, size)).paint(&app.stage.read());
        }
    });

    let row = || {
        let cells = (0..size.cols).map(|_| view! { <div class="cell"></div> });
        view! {
            <div class="cells" aria-hidden="true">
                {cells.collect_view()}
            </div>
        }
    };
    let edges = |stage: &Stage| if stage.game().board().wraps() { "open" } else { "walls" };
    view! {
        <div
            class="board"
            role="img"
            aria-label=format!("A board of {cols} by {rows} cells")
            style=format!("--cols:{cols};--rows:{rows}")
            data-cols=cols
            data-rows=rows
            data-state=app.stage.watch(|stage| stage.phase().name())
            data-step=app.stage.watch(|stage| stage.game().steps())
            data-heading=app.stage.watch(|stage| stage.heading().name())
            data-skin=app.stage.watch(|stage| look::skin(stage.game().board()))
            data-edges=app.stage.watch(edges)
            node_ref=board
        >
            {(0..size.rows).map(|_| row()).collect_view()}
            <div class="pieces" aria-hidden="true"></div>
            <Sprites size />
        </div>
    }
}

/// The words that flash over the board, flat or in 3D, for a level, a record or a win.
#[component]
pub fn Banner() -> impl IntoView {
    let app = App::get();
    let cue = app.stage.watch(|stage| stage.last_cue().map(|cue| (stage.cue_count(), cue)));
    // A new element for each cue starts the animation again.
    view! {
        <For each=move || cue.get() key=|(count, _)| *count let((_, cue))>
            <p class="banner" aria-hidden="true" data-cue=cue.name()>
                {cue.news()}
            </p>
        </For>
    }
}

//! The flat board: a grid of cells, and the dragons and fruit that glide over it.

mod dragon;
mod effects;
mod following;
mod fruit;
mod look;
mod motion;
mod painter;

use leptos::html::Div;
use leptos::prelude::*;

use super::app::App;
use crate::drawing::art;
use crate::game::Size;
use crate::play::Stage;
use dragon::Dragon;
use effects::Effects;
pub use effects::{Banner, Confetti};
pub use following::Following;
use fruit::Fruits;
use painter::Painter;

/// A CSS grid of `div.cell`, for one size of board.
///
/// The cells stand in rows so that the browser lays out and paints only the rows that changed.
#[component]
pub fn Grid(size: Size) -> impl IntoView {
    let app = App::get();
    let outfit = app.outfit();
    let Size { cols, rows } = size;

    let board = NodeRef::<Div>::new();
    let mut painter = None;
    Effect::new(move || {
        if let Some(board) = board.get() {
            let painter = painter.get_or_insert_with(|| Painter::new(&board, size));
            painter.paint(&app.stage.read(), outfit.get());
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
    let snakes = app.stage.watch(|stage| stage.game().board().snakes().len());
    let edges = |stage: &Stage| if stage.game().board().wraps() { "open" } else { "walls" };
    view! {
        <div
            class="board"
            role="img"
            translate="no"
            aria-label=format!("A board of {cols} by {rows} cells")
            style=format!("--cols:{cols};--rows:{rows}")
            data-cols=cols
            data-rows=rows
            data-state=app.stage.watch(|stage| stage.phase().name())
            data-step=app.stage.watch(|stage| stage.game().steps())
            data-heading=app.stage.watch(|stage| stage.heading().name())
            data-edges=app.stage.watch(edges)
            node_ref=board
        >
            {(0..size.rows).map(|_| row()).collect_view()}
            <div class="pieces" aria-hidden="true"></div>
            <div class="sprites" aria-hidden="true">
                <svg class="route" viewBox=view_box(size, 1)>
                    <path d=app.stage.watch(route) />
                </svg>
                <Fruits outfit />
                <For each=move || 0..snakes.get() key=|which| *which let:which>
                    <Dragon which size outfit />
                </For>
                <Effects />
            </div>
            <svg class="dark" aria-hidden="true" viewBox=view_box(size, 1)>
                <path d=app.stage.watch(|stage| art::shadows(stage.game().board())) />
            </svg>
        </div>
    }
}

/// For an SVG over the whole board, with its origin in the middle of the first cell.
fn view_box(size: Size, units_per_cell: i32) -> String {
    let (width, height) =
        (i32::from(size.cols) * units_per_cell, i32::from(size.rows) * units_per_cell);
    format!("-{half}e-1 -{half}e-1 {width} {height}", half = 5 * units_per_cell)
}

/// The planned cells as an SVG path, which costs one DOM change however long the plan is.
fn route(stage: &Stage) -> String {
    let (mut path, mut from) = (String::new(), stage.game().board().head());
    for to in stage.route() {
        let is_adjacent = from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
        let start = if is_adjacent { from } else { to };
        path += &format!("M{} {}L{} {}", start.col, start.row, to.col, to.row);
        from = to;
    }
    // A hint's one step would be hidden under the snout, so its cell is ringed.
    if !path.is_empty() && stage.run().shows_hints() && stage.run().autopilot().is_none() {
        path += "m-.4 0a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0";
    }
    path
}

//! The flat board: a grid of cells, and the sprites that glide over it.

mod look;
mod painter;
mod sprites;

use leptos::html::Div;
use leptos::prelude::*;

use super::app::{App, effect};
use super::widgets::Keyed;
use crate::play::Session;
use painter::Painter;
use sprites::Sprites;

/// A CSS grid of `div.cell`, for one size of board.
///
/// The cells stand in rows so that the browser lays out and paints only the rows that changed.
#[component]
pub fn Grid() -> impl IntoView {
    let app = App::get();
    let size = app.session.read_untracked().game().board().size();
    let (cols, rows) = (size.cols.to_string(), size.rows.to_string());

    let board = NodeRef::<Div>::new();
    let mut painter = None;
    effect(move || {
        if let Some(board) = board.get() {
            painter.get_or_insert_with(|| Painter::new(&board, size)).paint(&app.follow());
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
    let text = move |read: fn(&Session) -> &'static str| {
        app.watch(move |session| read(session).to_owned())
    };
    view! {
        <div
            class="board"
            role="img"
            aria-label=format!("A board of {cols} by {rows} cells")
            style=format!("--cols:{cols};--rows:{rows}")
            data-cols=cols.clone()
            data-rows=rows.clone()
            data-state=text(|session| session.phase().name())
            data-step=app.watch(|session| session.game().steps().to_string())
            data-heading=text(|session| session.heading().name())
            data-skin=text(|session| look::skin(session.game().board()))
            data-edges=text(|session| if session.game().board().wraps() { "open" } else { "walls" })
            node_ref=board
        >
            {(0..size.rows).map(|_| row()).collect_view()}
            <Sprites />
        </div>
    }
}

/// The words that flash over the board, flat or in 3D, for a level, a record or a win.
#[component]
pub fn Banner() -> impl IntoView {
    let app = App::get();
    let cue = app.watch(|session| {
        session.last_cue().map(|_| session.cue_count().to_string()).unwrap_or_default()
    });
    let banner = move || {
        let cue = app.session.read_untracked().last_cue()?;
        Some(view! {
            <p class="banner" aria-hidden="true" data-cue=cue.name()>
                {cue.news()}
            </p>
        })
    };
    view! { <Keyed by=cue>{banner()}</Keyed> }
}

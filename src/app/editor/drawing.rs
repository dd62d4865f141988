//! The board that is painted on.

use art::pictures;
use engine::Cell;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use play::editor::{Edit, Editor, Symmetry};
use words::t;

use super::handle::EditorHandle;
use super::keystroke::with_keystroke;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::Picture;

#[component]
pub fn Drawing(editor: EditorHandle) -> impl IntoView {
    let EditorHandle { app, error, outfit, .. } = editor;
    let surface = ScreenFocus::get().autofocus::<Div>();
    let sketch = editor.watch(|state| state.sketch().clone());
    let cursor = editor.watch(Editor::cursor);
    let is_in_stroke = editor.watch(Editor::is_in_stroke);

    // A pointer that is beyond the board counts as being on the nearest cell.
    let cell_at = move |event: &PointerEvent| {
        let area = surface.get_untracked()?.get_bounding_client_rect();
        let size = sketch.read_untracked().size;
        let side = area.width() / f64::from(size.cols);
        let index =
            |point: f64, edge: f64, count: u8| (((point - edge) / side) as u8).min(count - 1);
        let row = index(event.client_y().into(), area.top(), size.rows);
        Some(Cell::new(row, index(event.client_x().into(), area.left(), size.cols)))
    };
    let on_press = move |event: PointerEvent| {
        // A second finger is a pinch, and no part of a drawing.
        if !event.is_primary() {
            editor.send(Edit::Cancel);
        } else if let Some(cell) = cell_at(&event).filter(|_| event.button() == 0) {
            if let Some(surface) = surface.get_untracked() {
                _ = surface.set_pointer_capture(event.pointer_id());
            }
            editor.send(Edit::Press(cell));
        }
    };
    let on_move = move |event: PointerEvent| {
        let cell =
            cell_at(&event).filter(|&cell| event.is_primary() && cell != cursor.get_untracked());
        if let Some(cell) = cell {
            editor.send(Edit::MoveTo(cell));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let state = app.editor.read_untracked();
        let edit = with_keystroke(&event, |key| key.drawing_edit(state.editor()?));
        drop(state);
        if let Some(edit) = edit {
            event.prevent_default();
            // Escape would otherwise leave the screen as well.
            event.stop_propagation();
            editor.send(edit);
        }
    };
    let position = |Cell { row, col }| format!("--row:{row};--col:{col}");
    let error_cell =
        move || error.get().and_then(|error| error.cell).filter(|_| !is_in_stroke.get());
    let size = move || {
        let size = sketch.read().size;
        format!("--cols:{};--rows:{}", size.cols, size.rows)
    };
    let svg = Signal::derive(move || pictures::sketch(&sketch.read(), outfit));

    view! {
        <div class="sheet" data-world=outfit.world.item.name>
            <div
                class="drawing"
                role="application"
                aria-label=t!(editor_drawing)
                aria-description=t!(editor_keys)
                tabindex="0"
                style=size
                data-axes=editor.watch(|state| axes(state.symmetry()))
                node_ref=surface
                on:pointerdown=on_press
                on:pointermove=on_move
                on:pointerup=move |_| editor.send(Edit::Release)
                on:pointercancel=move |_| editor.send(Edit::Cancel)
                on:keydown=on_key
            >
                <Picture class="block-picture" svg />
                <i class="flaw" hidden=move || error_cell().is_none() style=move || error_cell().map(position)></i>
                <i class="cursor" style=move || position(cursor.get())></i>
            </div>
        </div>
        <p class="legend">
            <span aria-live="polite">{editor.watch(Editor::describe_cursor)}</span>
            <span class="by-keys">{t!(editor_keys)}</span>
        </p>
    }
}

/// The axes of symmetry that the stylesheet draws over the board.
fn axes(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::None => "",
        Symmetry::LeftRight => "vertical",
        Symmetry::TopBottom => "horizontal",
        Symmetry::FourWay | Symmetry::HalfTurn => "vertical horizontal",
    }
}

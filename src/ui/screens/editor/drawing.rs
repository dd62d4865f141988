//! The board that is painted on.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::{Workshop, watch_editor, with_keystroke};
use crate::drawing::sketch::picture;
use crate::editor::{Edit, Editor};
use crate::game::Cell;

const KEYS: &str = "Arrows move, Space paints, Shift with an arrow draws, and Delete erases. \
    P, L, R and F pick a tool.";

#[component]
pub fn Drawing(shop: Workshop) -> impl IntoView {
    let Workshop { app, flaw, outfit, .. } = shop;
    let surface = NodeRef::<Div>::new();
    let sketch = watch_editor(app, |editor| editor.sketch().clone());
    let cursor = watch_editor(app, Editor::cursor);
    let is_in_stroke = watch_editor(app, Editor::is_in_stroke);
    let symmetry = watch_editor(app, |editor| editor.symmetry().name());

    // Beyond the board, this is the nearest cell.
    let cell_at = move |event: &PointerEvent| {
        let area = surface.get_untracked()?.get_bounding_client_rect();
        let size = sketch.read_untracked().size;
        let side = area.width() / f64::from(size.cols);
        let place = |at: f64, edge: f64, count: u8| (((at - edge) / side) as u8).min(count - 1);
        let row = place(event.client_y().into(), area.top(), size.rows);
        Some(Cell::new(row, place(event.client_x().into(), area.left(), size.cols)))
    };
    let press = move |event: PointerEvent| {
        // A second finger is a pinch, and no part of a drawing.
        if !event.is_primary() {
            shop.edit(Edit::Cancel);
        } else if let Some(cell) = cell_at(&event).filter(|_| event.button() == 0) {
            surface
                .get_untracked()
                .iter()
                .for_each(|it| _ = it.set_pointer_capture(event.pointer_id()));
            shop.edit(Edit::Press(cell));
        }
    };
    let follow = move |event: PointerEvent| {
        let cell =
            cell_at(&event).filter(|&cell| event.is_primary() && cell != cursor.get_untracked());
        if let Some(cell) = cell {
            shop.edit(Edit::MoveTo(cell));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let navigation = app.navigation.read_untracked();
        let edit = with_keystroke(&event, |key| key.on_drawing(&navigation.open_sketch()?.editor));
        drop(navigation);
        if let Some(edit) = edit {
            event.prevent_default();
            // Escape would otherwise leave the screen as well.
            event.stop_propagation();
            shop.edit(edit);
        }
    };
    let at = |Cell { row, col }| format!("--row:{row};--col:{col}");
    let flawed_cell = move || flaw.get().and_then(|flaw| flaw.cell).filter(|_| !is_in_stroke.get());
    let size = move || {
        let size = sketch.read().size;
        format!("--cols:{};--rows:{}", size.cols, size.rows)
    };

    view! {
        <div class="sheet" data-world=outfit.world.tag.name>
            <div
                class="drawing first"
                role="application"
                aria-label="Drawing"
                aria-description=KEYS
                tabindex="0"
                style=size
                data-symmetry=symmetry
                node_ref=surface
                on:pointerdown=press
                on:pointermove=follow
                on:pointerup=move |_| shop.edit(Edit::Release)
                on:pointercancel=move |_| shop.edit(Edit::Cancel)
                on:keydown=on_key
            >
                <div inner_html=move || picture(&sketch.read(), outfit)></div>
                <i class="flaw" hidden=move || flawed_cell().is_none() style=move || flawed_cell().map(at)></i>
                <i class="cursor" style=move || at(cursor.get())></i>
            </div>
        </div>
        <p class="legend">
            <span aria-live="polite">{watch_editor(app, Editor::describe_cursor)}</span>
            <span class="by-keys">{KEYS}</span>
        </p>
    }
}

//! The board that is painted on.

use art::pictures;
use engine::{Cell, Size};
use leptos::html::Div;
use leptos::prelude::*;
use play::editor::{Editor, Placement, Symmetry, Tool};
use words::t;

use super::devices::Devices;
use super::handle::EditorHandle;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{DeferredIfLarge, Picture};

#[component]
pub fn Drawing(editor: EditorHandle) -> impl IntoView {
    let EditorHandle { error, outfit, .. } = editor;
    let (frame, drawing) = (NodeRef::<Div>::new(), ScreenFocus::get().autofocus::<Div>());
    let devices = Devices::connect(editor, frame, drawing);

    let sketch = editor.watch(|state| state.sketch().clone());
    let svg = Signal::derive(move || pictures::sketch(&sketch.read(), outfit));
    let preview = editor.watch(move |state| {
        let changes = |after| pictures::sketch_changes(state.sketch(), &after, outfit);
        state.preview().map(changes).unwrap_or_default()
    });

    let (tool, is_in_stroke) = (editor.watch(Editor::tool), editor.watch(Editor::is_in_stroke));
    let pointer = move || match tool.get() {
        _ if devices.is_panning() => "grabbing",
        Tool::Hand => "grab",
        Tool::Picker => "pick",
        _ => "paint",
    };
    let error_cell =
        move || error.get().and_then(|error| error.cell).filter(|_| !is_in_stroke.get());

    view! {
        <div class="sheet" data-pointer=pointer node_ref=frame>
            <div
                class="drawing"
                class:has-cursor=editor.watch(|state| state.shown_cursor().is_some())
                role="application"
                aria-label=t!(editor_drawing)
                aria-description=t!(editor_keys)
                tabindex="0"
                data-world=outfit.world.item.name
                data-axes=editor.watch(|state| axes(state.symmetry()).to_owned())
                style=editor.watch(place)
                node_ref=drawing
            >
                <DeferredIfLarge size=sketch.read_untracked().size>
                    <Picture svg />
                </DeferredIfLarge>
                <Picture class="brush-preview" svg=preview />
                <b class="flaw" hidden=move || error_cell().is_none() style=move || error_cell().map(position)></b>
                <b class="cursor" style=editor.watch(|state| position(state.cursor()))></b>
            </div>
        </div>
    }
}

/// The style that puts the board in its frame. It has no custom property, since a change to one
/// would restyle every piece.
fn place(editor: &Editor) -> String {
    let (Placement { corner: (x, y), cell_side, .. }, size) =
        (editor.placement(), editor.sketch().size);
    let [x, y, width, height] =
        [x, y, cell_side * f32::from(size.cols), cell_side * f32::from(size.rows)]
            .map(|pixels| pixels.round() as i32);
    let Size { cols, rows } = size;
    format!(
        "translate:{x}px {y}px;width:{width}px;height:{height}px;\
         grid-template:repeat({rows},minmax(0,1fr))/repeat({cols},minmax(0,1fr))"
    )
}

fn position(Cell { row, col }: Cell) -> String {
    format!("grid-area:{}/{}", row + 1, col + 1)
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

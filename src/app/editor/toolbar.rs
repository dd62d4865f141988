//! The tools, and the buttons that undo and zoom.

use leptos::prelude::*;
use play::editor::{Edit, Editor, Tool, ViewChange};
use words::t;

use super::handle::EditorHandle;
use super::tool_button::ToolButton;
use crate::browser::dom::window;
use crate::widgets::Icon;

const ZOOM_IN: Icon = Icon::new("M10 3a7 7 0 1 0 .01 0M21 21l-6-6M7 10h6m-3-3v6");
const ZOOM_OUT: Icon = Icon::new("M10 3a7 7 0 1 0 .01 0M21 21l-6-6M7 10h6");

#[component]
pub fn Toolbar(editor: EditorHandle) -> impl IntoView {
    let current = editor.watch(Editor::tool);
    let tool = move |tool: Tool| {
        view! {
            <ToolButton
                label=tool.label()
                icon=icon_of(tool)
                keys=tool.key().to_ascii_uppercase()
                pressed=Signal::derive(move || current.get() == tool)
                on_press=editor.sends(Edit::PickTool(tool))
            />
        }
    };
    let command = move |label, icon, keys: String, edit, is_possible: fn(&Editor) -> bool| {
        let disabled = editor.watch(move |state| !is_possible(state));
        view! { <ToolButton label icon keys disabled on_press=editor.sends(edit) /> }
    };
    let zoom = move |label, icon, key: &str, change| {
        let is_possible: fn(&Editor) -> bool = match change {
            ViewChange::ZoomIn => |state| state.placement().can_zoom_in,
            _ => |state| state.placement().can_zoom_out,
        };
        command(label, icon, key.into(), Edit::View(change), is_possible)
    };
    let (undo_keys, redo_keys) = if has_command_key() {
        (t!(editor_undo_keys_apple), t!(editor_redo_keys_apple))
    } else {
        (t!(editor_undo_keys), t!(editor_redo_keys))
    };

    view! {
        <div class="editor-tools" data-repeats>
            <div role="group" aria-label=t!(editor_tools)>{Vec::from(Tool::ALL.map(tool))}</div>
            <div role="group" aria-label=t!(editor_changes)>
                {command(t!(editor_undo), Icon::UNDO, undo_keys, Edit::Undo, Editor::can_undo)}
                {command(t!(editor_redo), Icon::REDO, redo_keys, Edit::Redo, Editor::can_redo)}
            </div>
            <div role="group" aria-label=t!(editor_zoom)>
                {zoom(t!(editor_zoom_in), ZOOM_IN, "+", ViewChange::ZoomIn)}
                {zoom(t!(editor_zoom_out), ZOOM_OUT, "−", ViewChange::ZoomOut)}
                {zoom(t!(editor_zoom_fit), Icon::FULL_SCREEN, "0", ViewChange::Fit)}
            </div>
        </div>
    }
}

fn has_command_key() -> bool {
    window().navigator().user_agent().unwrap_or_default().contains("Mac OS X")
}

fn icon_of(tool: Tool) -> Icon {
    match tool {
        Tool::Pen => Icon::PENCIL,
        Tool::Line => Icon::new("M4 20 20 4"),
        Tool::Rectangle => Icon::new("M4 5h16v14H4z"),
        Tool::Filled => Icon::new("M4 5h16v14H4zm0 2h16v2H4v2h16v2H4v2h16v2H4"),
        Tool::Bucket => Icon::new("m8 2 9 10-8 8-7-7 8-8M3 13h13m4 3q-3 5 0 5t0-5"),
        Tool::Picker => Icon::new("m12 6 6 6m-5-5 3-3c3-2 6 1 4 4l-3 3m-4-4-8 8-1 5 5-1 8-8"),
        Tool::Hand => {
            Icon::new("M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3m14-6 3 3-3 3")
        }
    }
}

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::actions::Actions;
use super::drawing::Drawing;
use super::export::Export;
use super::handle::EditorHandle;
use super::keystroke::with_keystroke;
use super::palette::Palette;
use super::settings::LevelSettings;
use crate::app::handle::App;
use crate::browser::dom::is_within;

#[component]
pub fn EditorScreen() -> impl IntoView {
    let editor = EditorHandle::new(App::get());
    let on_key = move |event: KeyboardEvent| {
        let edit = with_keystroke(&event, |key| key.global_edit());
        if let Some(edit) = edit.filter(|_| !is_within(&event, "[type=text]")) {
            event.prevent_default();
            editor.send(edit);
        }
    };
    view! {
        <div class="editor" tabindex="-1" on:keydown=on_key>
            <div class="drawing-pane">
                <Actions editor />
                <Drawing editor />
            </div>
            <div class="tool-pane">
                <Palette editor />
                <LevelSettings editor />
                <Export editor />
            </div>
        </div>
    }
}

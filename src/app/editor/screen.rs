use leptos::prelude::*;
use play::EditorIntent;
use words::t;

use super::actions::Actions;
use super::drawing::Drawing;
use super::export::Export;
use super::handle::EditorHandle;
use super::palette::Palette;
use super::settings::LevelSettings;
use super::status::Status;
use super::toolbar::Toolbar;
use crate::app::handle::App;
use crate::app::sharing::Sharing;
use crate::widgets::DefinitionList;

#[component]
pub fn EditorScreen() -> impl IntoView {
    let app = App::get();
    app.send(EditorIntent::OpenIfEmpty);
    let editor = EditorHandle::new(app);
    let sharing = Sharing::default();
    view! {
        <Actions editor sharing />
        <div class="editor">
            <Drawing editor />
            <Toolbar editor />
            <Status editor sharing />
            <div class="tool-pane">
                <Palette editor />
                <LevelSettings editor />
                <h2>{t!(editor_as_text)}</h2>
                <Export sketch=editor.committed />
                <h2>{t!(editor_tips)}</h2>
                <DefinitionList entries=tips() />
            </div>
        </div>
    }
}

/// What no button or tooltip shows.
fn tips() -> Vec<(String, String)> {
    vec![
        (t!(editor_tips_mouse), t!(editor_tips_mouse_text)),
        (t!(editor_tips_touch), t!(editor_tips_touch_text)),
        (t!(editor_tips_keys), t!(editor_keys)),
    ]
}

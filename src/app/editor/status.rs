use leptos::prelude::*;
use play::editor::{Editor, how_to_mend};
use words::{errors, list, t};

use super::export::Export;
use super::handle::EditorHandle;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::widgets::Show;
use crate::widgets::lifetime::effect;

/// Says whether the level is saved, whether it can be played and shared, and where the cursor is.
#[component]
pub fn Status(editor: EditorHandle, sharing: Sharing) -> impl IntoView {
    let EditorHandle { app, id, committed, error, code, .. } = editor;
    let is_unsaved = app
        .profile
        .watch(move |profile| id.get().is_some_and(|id| profile.unsaved_sketches().contains(&id)));
    let text = move || match (error.get(), code.read().is_some()) {
        (Some(error), _) => {
            list::sentences([errors::level(error), how_to_mend(error.flaw).unwrap_or_default()])
        }
        (None, true) => t!(editor_can_be_shared),
        (None, false) => t!(editor_must_be_won),
    };
    // What was shared is the level as it was.
    effect(move || {
        committed.track();
        sharing.clear();
    });

    view! {
        <div class="editor-status">
            <div class="state">
                <p role="status" class:flawed=move || error.read().is_some()>{text}</p>
                <SharingStatus sharing />
            </div>
            <p class="legend" aria-live="polite">{editor.watch(Editor::describe_cursor)}</p>
            <Show when=move || is_unsaved.get()>
                <div class="unsaved" role="group" aria-label=t!(editor_not_saved)>
                    <p class="flawed">{t!(editor_not_saved)}</p>
                    <Export sketch=committed />
                </div>
            </Show>
        </div>
    }
}

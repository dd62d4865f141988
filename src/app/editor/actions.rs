use leptos::prelude::*;
use play::editor::Edit;
use play::{EditorIntent, EditorState, NavigationIntent, Screen};
use words::{errors, t};

use super::handle::EditorHandle;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::widgets::{Button, Icon};

/// The buttons over the drawing, and a line that says whether the level can be played and shared.
#[component]
pub fn Actions(editor: EditorHandle) -> impl IntoView {
    let EditorHandle { app, error, .. } = editor;
    let sharing = Sharing::default();
    let id = app.editor.watch(EditorState::open_id);
    let code = app.profile.watch(move |profile| profile.sketch(id.get()?)?.code_to_share());
    let share = Callback::new(move |()| {
        if let Some(code) = code.get_untracked() {
            sharing.share_replay(&code);
        }
    });
    let status = move || match (error.get(), code.read().is_some()) {
        (Some(error), _) => errors::level(error),
        (None, true) => t!(editor_can_be_shared),
        (None, false) => t!(editor_must_be_won),
    };

    view! {
        <div class="row actions">
            <Button label=t!(editor_try) class="primary" on_press=app.sends(EditorIntent::Try) />
            <Button
                label=t!(editor_undo)
                icon=Icon::ORBIT_LEFT
                disabled=editor.watch(|state| !state.can_undo())
                on_press=editor.sends(Edit::Undo)
            />
            <Button
                label=t!(editor_redo)
                icon=Icon::ORBIT_RIGHT
                disabled=editor.watch(|state| !state.can_redo())
                on_press=editor.sends(Edit::Redo)
            />
            <Button
                label=t!(editor_share)
                disabled=Signal::derive(move || code.read().is_none())
                on_press=share
            />
            <Button
                label=labels::screen(Screen::Levels)
                node_ref=ScreenFocus::get().link_to(Screen::Levels)
                on_press=app.sends(NavigationIntent::Show(Screen::Levels))
            />
        </div>
        <div class="state" class:flawed=move || error.read().is_some()>
            <p role="status">{status}</p>
            <SharingStatus sharing />
        </div>
    }
}

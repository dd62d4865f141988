use art::wardrobe::Outfit;
use engine::level::{Level, LevelError, Sketch};
use leptos::prelude::*;
use play::editor::{Edit, Editor, Setting};
use play::{EditorIntent, EditorState, SketchId};

use crate::app::handle::App;
use crate::widgets::Memo;

/// A handle on the editor and the level that is open in it.
#[derive(Clone, Copy)]
pub struct EditorHandle {
    pub app: App,
    pub id: Memo<Option<SketchId>>,
    /// The level without the stroke that is being drawn, so it changes once for each stroke.
    pub committed: Memo<Sketch>,
    /// The reason why the level cannot be played yet.
    pub error: Memo<Option<LevelError>>,
    /// The code that shares the level, once its author has won it.
    pub code: Memo<Option<String>>,
    pub outfit: Outfit,
}

impl EditorHandle {
    pub fn new(app: App) -> Self {
        let committed = watch_editor(app, |editor| editor.committed_sketch().clone());
        let error = Memo::new(move |_| Level::new(committed.get()).err());
        let id = app.editor.watch(EditorState::open_id);
        let code = app.profile.watch(move |profile| profile.sketch(id.get()?)?.code_to_share());
        Self { app, id, committed, error, code, outfit: app.level_outfit() }
    }

    /// A new memo of a part of the editor's state.
    pub fn watch<T>(self, select: impl Fn(&Editor) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        watch_editor(self.app, select)
    }

    /// Reads the editor's state once, without following it.
    pub fn read<T>(self, select: impl FnOnce(&Editor) -> T) -> T {
        with_editor(&self.app.editor.read_untracked(), select)
    }

    pub fn send(self, edit: Edit) {
        self.app.send(EditorIntent::Edit(edit));
    }

    /// A button's action that sends `edit`.
    pub fn sends(self, edit: Edit) -> Callback<()> {
        self.app.sends(EditorIntent::Edit(edit))
    }

    pub fn set(self, setting: Setting) {
        self.send(Edit::Set(setting));
    }
}

fn watch_editor<T>(app: App, select: impl Fn(&Editor) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    app.editor.watch(move |state| with_editor(state, &select))
}

fn with_editor<T>(state: &EditorState, select: impl FnOnce(&Editor) -> T) -> T {
    match state.editor() {
        Some(editor) => select(editor),
        // There may be no editor for a moment while its screen closes.
        None => select(&Editor::default()),
    }
}

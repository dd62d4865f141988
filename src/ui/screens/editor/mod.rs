//! The level editor. What a stroke or a key does is in [`crate::editor`].

mod drawing;
mod palette;
mod settings;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::saver::Saver;
use crate::browser::dom::is_within;
use crate::editor::{Edit, Editor, Keystroke, Setting};
use crate::game::level::{Level, LevelError, Sketch};
use crate::play::Screen;
use crate::play::input::{Intent, ScreenIntent};
use crate::ui::app::App;
use crate::ui::sharing::{Sharing, SharingStatus};
use crate::ui::widgets::{Button, Icon};
use crate::wardrobe::Outfit;

/// A handle on the level that is open.
#[derive(Clone, Copy)]
struct Workshop {
    app: App,
    /// It changes once for each stroke, and not while one is made.
    settled: Memo<Sketch>,
    flaw: Memo<Option<LevelError>>,
    outfit: Outfit,
}

impl Workshop {
    fn new(app: App) -> Self {
        let settled = watch_editor(app, |editor| editor.settled().clone());
        let flaw = Memo::new(move |_| Level::new(settled.get()).err());
        let outfit = app.level_outfit();
        Self { app, settled, flaw, outfit }
    }

    fn edit(self, edit: Edit) {
        self.app.send(ScreenIntent::Edit(edit));
    }

    fn edits(self, edit: Edit) -> Callback<()> {
        self.app.sends(ScreenIntent::Edit(edit))
    }

    fn set(self, setting: Setting) {
        self.edit(Edit::Set(setting));
    }
}

/// Something about the editor. For a moment as its screen closes there may be none, and a new one
/// stands in.
fn watch_editor<T>(app: App, look: impl Fn(&Editor) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    app.navigation.watch(move |navigation| match navigation.open_sketch() {
        Some(open) => look(&open.editor),
        None => look(&Editor::default()),
    })
}

fn with_keystroke<T>(event: &KeyboardEvent, read: impl FnOnce(Keystroke<'_>) -> T) -> T {
    let is_shortcut = event.ctrl_key() || event.meta_key();
    read(Keystroke { key: &event.key(), has_shift: event.shift_key(), is_shortcut })
}

#[component]
pub fn EditorScreen() -> impl IntoView {
    let shop = Workshop::new(App::get());
    let on_key = move |event: KeyboardEvent| {
        let edit = with_keystroke(&event, |key| key.anywhere());
        if let Some(edit) = edit.filter(|_| !is_within(&event, "[type=text]")) {
            event.prevent_default();
            shop.edit(edit);
        }
    };
    view! {
        <div class="editor" tabindex="-1" on:keydown=on_key>
            <div class="easel">
                <Actions shop />
                <drawing::Drawing shop />
            </div>
            <div class="kit">
                <palette::Palette shop />
                <settings::Settings shop />
                <Export shop />
            </div>
        </div>
    }
}

/// Trying, undoing and sharing, and what stands in the way of those.
#[component]
fn Actions(shop: Workshop) -> impl IntoView {
    let Workshop { app, flaw, .. } = shop;
    let sharing = Sharing::default();
    let id = app.navigation.watch(|navigation| navigation.open_sketch().map(|open| open.id));
    let code = app.profile.watch(move |profile| profile.sketch(id.get()?)?.code_to_share());
    let share = Callback::new(move |()| {
        if let Some(code) = code.get_untracked() {
            sharing.pass_on_replay(&code);
        }
    });
    let state = move || match (flaw.get(), code.read().is_some()) {
        (Some(flaw), _) => flaw.to_string(),
        (None, true) => "You have won this level, so it can be shared.".into(),
        (None, false) => "Try it. Once you have won it, it can be shared.".into(),
    };
    let [cannot_undo, cannot_redo] =
        [Editor::can_undo, Editor::can_redo].map(|can| watch_editor(app, move |it| !can(it)));

    view! {
        <div class="row actions">
            <Button label="Try" class="primary" on_press=app.sends(ScreenIntent::TrySketch) />
            <Button label="Undo" icon=Icon::ORBIT_LEFT disabled=cannot_undo on_press=shop.edits(Edit::Undo) />
            <Button label="Redo" icon=Icon::ORBIT_RIGHT disabled=cannot_redo on_press=shop.edits(Edit::Redo) />
            <Button label="Share" disabled=Signal::derive(move || code.read().is_none()) on_press=share />
            <Button
                label="My levels"
                name=Screen::Levels.name()
                on_press=app.sends(Intent::Show(Screen::Levels))
            />
        </div>
        <div class="state" class:flawed=move || flaw.read().is_some()>
            <p role="status">{state}</p>
            <SharingStatus sharing />
        </div>
    }
}

#[component]
fn Export(shop: Workshop) -> impl IntoView {
    let sharing = Sharing::default();
    let saver = Saver::new(shop.app);
    let text = move || shop.settled.read_untracked().to_text();
    let save = Callback::new(move |()| {
        let name = file_name(&shop.settled.read_untracked().title);
        saver.save(&name, &text());
    });
    view! {
        <h2>"As text"</h2>
        <div class="row">
            <Button label="Export a file" on_press=save />
            <Button label="Copy the text" on_press=Callback::new(move |()| sharing.pass_on_text(text())) />
        </div>
        <SharingStatus sharing />
    }
}

/// Such as "the-back-door.txt".
fn file_name(title: &str) -> String {
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let name = Vec::from_iter(words).join("-").to_ascii_lowercase();
    format!("{}.txt", if name.is_empty() { "level" } else { &name })
}

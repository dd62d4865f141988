use leptos::prelude::*;
use words::t;

use super::handle::EditorHandle;
use crate::app::sharing::saver::Saver;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::widgets::Button;

/// The buttons that save or copy the level as text.
#[component]
pub fn Export(editor: EditorHandle) -> impl IntoView {
    let sharing = Sharing::default();
    let saver = Saver::new(editor.app);
    let text = move || editor.committed.read_untracked().to_text();
    let save = Callback::new(move |()| {
        let name = file_name(&editor.committed.read_untracked().title);
        saver.save(&name, &text());
    });
    let copy = Callback::new(move |()| sharing.share_text(text()));
    view! {
        <h2>{t!(editor_as_text)}</h2>
        <div class="row">
            <Button label=t!(editor_export_file) on_press=save />
            <Button label=t!(editor_copy_text) on_press=copy />
        </div>
        <SharingStatus sharing />
    }
}

/// The name of a level's file, such as "the-back-door.txt".
fn file_name(title: &str) -> String {
    let words = title.split(|character: char| !character.is_ascii_alphanumeric());
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_ascii_lowercase();
    format!("{}.txt", if name.is_empty() { "level" } else { &name })
}

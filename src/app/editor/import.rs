use engine::level::Level;
use leptos::html::Textarea;
use leptos::prelude::*;
use play::EditorIntent;
use words::t;

use crate::app::handle::App;
use crate::browser::files::FileError;
use crate::widgets::{Button, FileButton};

/// The first line of a level's text, which is the same in every language.
const FIRST_LINE: &str = "Dragon Snake level 1";

/// Imports a level from pasted text or from a file.
#[component]
pub fn Import() -> impl IntoView {
    let app = App::get();
    let field = NodeRef::<Textarea>::new();
    let import_pasted = Callback::new(move |()| {
        if let Some(field) = field.get_untracked() {
            app.send(EditorIntent::Import(Ok(field.value())));
        }
    });
    let import_file = Callback::new(move |file: Result<String, FileError>| {
        app.send(EditorIntent::Import(file.map_err(describe_error)));
    });
    // A file in UTF-16 takes two bytes for each character, and starts with a byte order mark.
    let max_bytes = 2 * (Level::MAX_TEXT_BYTES + 1);
    view! {
        <section class="panel level-import" aria-label=t!(editor_import)>
            <label>
                {t!(editor_level_text)}
                <textarea
                    rows="5"
                    wrap="off"
                    spellcheck="false"
                    placeholder=FIRST_LINE
                    node_ref=field
                ></textarea>
            </label>
            <div class="row">
                <Button label=t!(editor_import_text) on_press=import_pasted />
                <FileButton label=t!(editor_import_file) accept=".txt,text/plain" max_bytes on_read=import_file />
            </div>
        </section>
    }
}

fn describe_error(error: FileError) -> String {
    match error {
        FileError::TooLarge => {
            t!(editor_file_too_large, kilobytes = Level::MAX_TEXT_BYTES / 1024)
        }
        FileError::Empty => t!(editor_file_empty),
        FileError::NotUtf8 => t!(editor_file_not_utf8),
        FileError::Unreadable => t!(editor_file_unreadable),
    }
}

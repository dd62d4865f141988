use leptos::prelude::*;

use super::saver::Saver;
use crate::browser::files::FileError;
use crate::browser::{extras, local_date, page, unix_millis};
use crate::play::input::ScreenIntent;
use crate::play::profile::{ImportError, MAX_BACKUP_BYTES};
use crate::ui::app::App;
use crate::ui::widgets::{Button, FileButton};

const HOME_SCREEN_ADVICE: &str = " The game on your Home Screen keeps records of its own: export in one, and import in the other.";

/// Export and import.
#[component]
pub fn Backup() -> impl IntoView {
    let app = App::get();
    let saver = Saver::new(app);
    let export = Callback::new(move |()| {
        extras::ask_to_keep_storage();
        app.send(ScreenIntent::PrepareExport);
        let file = app.profile.read_untracked().export();
        saver.save(&format!("dragon-snake-{}.json", local_date(unix_millis())), &file);
    });
    let import = Callback::new(move |file: Result<String, FileError>| {
        app.send(ScreenIntent::Import(file.map_err(|error| match error {
            FileError::TooLarge => ImportError::TooLarge,
            FileError::Unreadable => ImportError::Unreadable,
        })));
    });

    view! {
        <div class="backup row">
            <p>
                "Records stay in this browser. Export them to keep them safe, or to move them."
                {page::is_ios().then_some(HOME_SCREEN_ADVICE)}
            </p>
            <div class="row">
                <Button label="Export" on_press=export />
                <FileButton
                    label="Import"
                    accept=".json,application/json"
                    most_bytes=MAX_BACKUP_BYTES
                    on_read=import
                />
            </div>
        </div>
    }
}

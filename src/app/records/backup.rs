use leptos::prelude::*;
use play::BackupIntent;
use play::profile::{ImportError, MAX_BACKUP_BYTES};
use words::{list, t};

use crate::app::handle::App;
use crate::app::sharing::saver::Saver;
use crate::browser::files::FileError;
use crate::browser::{local_date, page, storage, unix_millis};
use crate::widgets::{Button, FileButton};

/// Some browsers and chats save a backup as ".json.txt".
const ACCEPTED: &str = ".json,application/json,.txt,text/plain";

/// The buttons that export and import a backup.
#[component]
pub fn Backup() -> impl IntoView {
    let app = App::get();
    let saver = Saver::new(app);
    let export = Callback::new(move |()| {
        storage::request_persistence();
        app.send(BackupIntent::PrepareExport);
        let file = app.profile.read_untracked().export();
        let name = format!("dragon-snake-{}.json", local_date(unix_millis()));
        saver.save(&name, "application/json", &file);
    });
    let import = Callback::new(move |file: Result<String, FileError>| {
        app.send(BackupIntent::Import(file.map_err(|error| match error {
            FileError::Empty => ImportError::Empty,
            FileError::TooLarge => ImportError::TooLarge,
            FileError::NotUtf8 => ImportError::NotUtf8,
            FileError::Unreadable => ImportError::Unreadable,
        })));
    });
    let ios_advice = page::is_ios().then(|| t!(records_home_screen_advice));
    let advice = list::sentences([t!(records_backup_advice), ios_advice.unwrap_or_default()]);

    view! {
        <div class="backup row">
            <p>{advice}</p>
            <div class="row">
                <Button label=t!(records_export) on_press=export />
                <FileButton
                    label=t!(records_import)
                    accept=ACCEPTED
                    max_bytes=MAX_BACKUP_BYTES
                    on_read=import
                />
            </div>
        </div>
    }
}

use leptos::prelude::*;
use play::NoticeIntent;
use words::t;

use crate::app::handle::App;
use crate::browser::files::SavedFile;

/// Saves texts to the player's disk, for as long as the component that made it lives.
#[derive(Clone, Copy)]
pub struct Saver {
    app: App,
    download: StoredValue<Option<SavedFile>>,
}

impl Saver {
    pub fn new(app: App) -> Self {
        Self { app, download: StoredValue::new(None) }
    }

    pub fn save(self, name: &str, media_type: &str, text: &str) {
        match SavedFile::start(name, media_type, text) {
            Ok(download) => self.download.set_value(Some(download)),
            Err(_) => self.app.send(NoticeIntent::Report(t!(sharing_save_refused))),
        }
    }
}

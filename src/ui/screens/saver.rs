use leptos::prelude::*;

use crate::browser::files::Download;
use crate::play::input::Intent;
use crate::ui::app::App;

/// Saves texts to the player's disk, for as long as the component that made it lives.
#[derive(Clone, Copy)]
pub struct Saver {
    app: App,
    download: StoredValue<Option<Download>>,
}

impl Saver {
    pub fn new(app: App) -> Self {
        Self { app, download: StoredValue::new(None) }
    }

    pub fn save(self, name: &str, text: &str) {
        match Download::start(name, text) {
            Ok(download) => self.download.set_value(Some(download)),
            Err(_) => self.app.send(Intent::Report("The browser refused to save the file.".into())),
        }
    }
}

//! Which language the game is in, and how much of it has arrived.

use std::rc::Rc;

use leptos::prelude::*;
use words::language::English;

use crate::board::Hosting;
use crate::browser::languages::{Language, Languages};
use crate::browser::page_script;
use crate::widgets::lifetime::{effect, keep};

/// A language's messages are downloaded in these parts. Each is what some modules wait for.
#[derive(Clone, Copy)]
pub enum Messages {
    Board = 1,
    App = 2,
    Rest = 3,
}

#[derive(Clone, Copy)]
pub struct LanguageLoader {
    /// The tag that a link or a host app asks for, which holds until the player picks one.
    pub asked: RwSignal<String>,
    /// The tag in the player's settings.
    pub picked: RwSignal<String>,
    /// The tag of the language on screen.
    shown: RwSignal<String>,
    parts_here: RwSignal<u8>,
}

impl LanguageLoader {
    pub fn new(asked: String) -> Self {
        let stored = Languages::get().map(|languages| languages.stored());
        Self {
            asked: RwSignal::new(asked),
            picked: RwSignal::new(stored.unwrap_or_default()),
            shown: RwSignal::new("en".into()),
            parts_here: RwSignal::new(0),
        }
    }

    pub fn shown(self) -> String {
        self.shown.get()
    }

    pub(super) fn has(self, messages: Messages) -> bool {
        self.parts_here.get() >= messages as u8
    }

    /// Keeps the game in the language that is wanted. The last part waits until the game `has_app`,
    /// so that it does not slow the download of the app.
    pub(super) fn start(self, hosting: Hosting, has_app: impl Fn() -> bool + 'static) {
        self.mark_root(hosting);
        let Some(languages) = Languages::get() else {
            return self.parts_here.set(Messages::Rest as u8);
        };
        let download_ended = Trigger::new();
        keep(RenderEffect::new(move |_| {
            download_ended.track();
            // This is English once a download has failed.
            let choose = || languages.choose(&self.asked.read(), &self.picked.read());
            let (language, parts_in_use) = (choose(), self.parts_here.get_untracked());
            let parts = language.parts_here();
            if parts >= parts_in_use.max(1) {
                self.show(choose(), hosting);
                self.parts_here.set(parts);
            }
            if parts < Messages::App as u8 || (parts < Messages::Rest as u8 && has_app()) {
                leptos::task::spawn_local(async move {
                    language.load(parts_in_use.max(parts + 1)).await;
                    download_ended.notify();
                });
            }
        }));
    }

    fn show(self, language: Language, hosting: Hosting) {
        let tag = language.tag();
        // Even English is set, since an earlier game on this page may have left another language.
        words::language::set(if tag == "en" { Rc::new(English) } else { Rc::new(language) });
        if tag != *self.shown.read_untracked() {
            self.shown.set(tag);
            hosting.language_changed.notify();
        }
    }

    /// Gives the game's outer element its `lang` and `dir`.
    fn mark_root(self, hosting: Hosting) {
        effect(move || {
            let Some(root) = hosting.elements.root.get() else { return };
            match Languages::get().and_then(|languages| languages.find(&self.shown.read())) {
                Some(language) => language.show_in(&root),
                None => {
                    _ = root.set_attribute("lang", "en");
                    _ = root.set_attribute("dir", "ltr");
                }
            }
            if hosting.owns_page {
                page_script::announce_language();
            }
        });
    }
}

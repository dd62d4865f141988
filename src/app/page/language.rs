//! Joins the language to the player's settings and to the notices.

use leptos::prelude::*;
use play::NoticeIntent;
use words::{list, t};

use crate::app::handle::App;
use crate::browser::languages::{Language, Languages};
use crate::widgets::lifetime::effect;

pub fn connect(app: App) {
    let language = app.loader.language;
    // Another tab or a backup can change the setting too.
    let picked = app.profile.watch(|profile| profile.settings().language.clone());
    effect(move || language.picked.set(picked.get()));

    effect(move || {
        let (Some(languages), value) = (Languages::get(), language.asked.get()) else { return };
        if !value.is_empty() && languages.find(&value).is_none() {
            let accepts = list::commas(languages.offered().iter().map(Language::tag));
            let problem = t!(link_bad_value, name = "lang", value, accepts);
            untrack(|| app.send(NoticeIntent::Report(problem)));
            language.asked.set(String::new());
        }
    });
}

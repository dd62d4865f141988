//! Connects the address bar, Back and Forward to a game that has the page to itself.

use leptos::prelude::*;

use super::app::App;
use super::lifetime::keep;
use crate::browser::dom::{listen, window};
use crate::browser::history::{self, History};
use crate::browser::page;
use crate::play::Stage;
use crate::play::input::Intent;

pub fn connect(app: App) {
    let bookmark = app.stage.watch(Stage::bookmark);
    let wanted = app.navigation.watch(move |navigation| {
        let bookmark = bookmark.read();
        (navigation.history_entry(&bookmark), navigation.address(&bookmark))
    });
    let (history, arrivals) = (StoredValue::new(History::default()), Trigger::new());

    Effect::new(move || {
        arrivals.track();
        let (entry, address) = &*wanted.read();
        _ = history.write_value().show(entry, address);
    });
    keep(listen(&window(), "popstate", move |_| {
        if history.write_value().note_arrival() {
            app.send(Intent::Traverse { address: page::address(), state: history::state() });
        }
        arrivals.notify();
    }));
}

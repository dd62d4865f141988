//! Connects the address bar, Back and Forward to a game that has the page to itself.

use leptos::prelude::*;
use play::{EditorState, PageIntent};

use crate::app::handle::App;
use crate::browser::dom::{listen, window};
use crate::browser::history::History;
use crate::browser::{history, page};
use crate::widgets::lifetime::{effect, keep};

pub fn connect(app: App) {
    let bookmark = app.watch_steady(move |state| app.launcher.read().bookmark(state));
    let sketch = app.editor.watch(EditorState::open_id);
    let location = app.navigation.watch(move |navigation| {
        let entry = navigation.history_entry(bookmark.get(), *app.drafts.read(), sketch.get());
        let address = navigation.address(&bookmark.read());
        // By itself, a fragment would keep the query of the last game.
        (entry, if navigation.invitation().is_some() { page::link_to(&address) } else { address })
    });
    let (history, popstate) = (StoredValue::new(History::default()), Trigger::new());

    effect(move || {
        popstate.track();
        let (entry, address) = &*location.read();
        _ = history.write_value().sync(entry, address, &app.loader.language.asked.read());
    });
    keep(listen(&window(), "popstate", move |_| {
        if history.write_value().handle_popstate() {
            app.send(PageIntent::Traverse { address: page::address(), state: history::state() });
        }
        popstate.notify();
    }));
    ask_before_losing_a_level(app);
}

/// Has the browser ask before it leaves the page, while storage has no room for a drawn level.
fn ask_before_losing_a_level(app: App) {
    let has_unsaved = app.profile.watch(|profile| !profile.unsaved_sketches().is_empty());
    effect(move || {
        if has_unsaved.get() {
            keep(listen(&window(), "beforeunload", move |event| {
                // There may be room by now.
                app.send(PageIntent::Suspend);
                if has_unsaved.get_untracked() {
                    event.prevent_default();
                }
            }));
        }
    });
}

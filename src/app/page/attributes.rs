//! What the app adds to the board's own elements: the theme, the world, the view and the label.

use leptos::prelude::*;
use play::{PageIntent, Screen};
use words::t;

use crate::app::handle::App;
use crate::app::{home, labels};
use crate::board::Elements;
use crate::browser::{dom, page};
use crate::widgets::bind_attribute;
use crate::widgets::lifetime::{after_render, effect, keep};

pub fn bind(app: App) {
    let Elements { root, play, area, .. } = app.board;
    let outfit = app.outfit();
    let theme = app.profile.watch(|profile| profile.settings().theme.name());
    let is_hidden = app.navigation.watch(|navigation| navigation.screen() != Screen::Board);
    let view = app.navigation.watch(move |navigation| app.view(navigation).name());
    let is_home = home::is_home(app);
    let label = app.profile.watch(move |profile| {
        _ = app.loader.language.shown();
        t!(game_area_label, keys = labels::keys(profile.settings()))
    });

    // An update waits while a reload would lose what Undo could bring back, or what is not stored.
    let has_unsaved = app.game.watch(move |state| {
        state.run().can_undo()
            || app.editor.read().open_id().is_some()
            || app.profile.read().has_unsaved_data()
    });

    bind_attribute(root, "data-unsaved", move || has_unsaved.get().then(String::new));
    bind_attribute(root, "data-theme", move || Some(theme.get().into()));
    bind_attribute(root, "data-backdrop", move || Some(outfit.get().world.item.name.into()));
    bind_attribute(play, "data-home", move || Some(is_home.get().to_string()));
    bind_attribute(play, "hidden", move || is_hidden.get().then(String::new));
    bind_attribute(play, "data-view", move || Some(view.get().into()));
    bind_attribute(area, "data-world", move || Some(outfit.get().world.item.name.into()));
    bind_attribute(area, "aria-label", move || Some(label.get()));

    effect(move || {
        let describe = move |_: &_| after_render(move || app.send(PageIntent::Describe));
        keep(area.get().map(|area| dom::listen(&area, "focus", describe)));
    });
    effect(move || {
        let (_, root) = (theme.get(), root.get());
        if let Some(root) = root.filter(|_| app.owns_page) {
            after_render(move || _ = page::copy_background(&root));
        }
    });
}

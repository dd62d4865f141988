//! The first module: a board that plays by itself until the app arrives and takes it over.

use engine::Scenario;
use leptos::prelude::*;
use play::GameState;

use super::download::{Progress, Transfer};
use super::exports::Handover;
use super::language::{LanguageLoader, Messages};
use super::modules::{download_app, download_storage};
use super::notice::retry_notice;
use crate::board::{Hosting, SnakeBoard};
use crate::browser::{page, page_script, random_seed};
use crate::widgets::lifetime::{after_render, effect, keep};
use crate::widgets::{Memo, bind_attribute, remounting};

#[component]
pub fn Root(
    address: String,
    language: LanguageLoader,
    owns_page: bool,
    styles: &'static str,
) -> impl IntoView {
    // Any other visit is for a game that only the app can open, and must not show Classic first.
    let is_first_visit = owns_page && page_script::is_first_visit();
    let is_returning = owns_page && page_script::is_returning();
    let state = RwSignal::new(GameState::of(Scenario::classic(), random_seed()));
    let hosting = Hosting::new(styles, owns_page);
    let (ended, has_left) = (StoredValue::new(Vec::new()), StoredValue::new(false));

    let app = download_app();
    // Only a returning player has anything to read before the app can open a game.
    let storage = is_returning.then(download_storage);
    let awaited = move || [app.transfer].into_iter().chain(storage.map(|it| it.transfer));
    let later = RwSignal::new(None::<Memo<Progress>>);
    language.start(hosting, move || later.read().is_some());
    let has_app_messages = Memo::new(move |_| language.has(Messages::App));
    keep(RenderEffect::new(move |_| {
        let can_read = storage.is_none_or(|storage| storage.exports().is_some());
        let Some(app) = app.exports().filter(|_| can_read && has_app_messages.get()) else {
            return;
        };
        let address = (!is_first_visit).then(|| address.clone());
        let handover = Handover { state, hosting, language, ended, has_left, address };
        later.set(Some(untrack(|| (app.start)(handover))));
    }));

    let progress = Memo::new(move |_| match later.get() {
        Some(later) if language.has(Messages::Rest) => later.get(),
        Some(later) => later.get().max(Progress::Loading),
        None => awaited().map(Transfer::progress).fold(Progress::Loading, Progress::max),
    });
    let root = hosting.elements.root;
    bind_attribute(root, "data-loading", move || {
        (progress.get() != Progress::Arrived).then(String::new)
    });
    bind_attribute(root, "role", move || owns_page.then(|| "main".into()));
    effect(move || {
        if owns_page && root.get().is_some() {
            after_render(page_script::announce_playable);
        }
    });
    effect(move || {
        if owns_page && matches!(progress.get(), Progress::Arrived | Progress::Failed) {
            page_script::announce_downloads_done();
        }
    });

    let on_end = Callback::new(move |_| {
        ended.write_value().push(state.read_untracked().replay().clone());
        has_left.set_value(false);
    });
    let on_leave = Callback::new(move |()| has_left.set_value(!page::leave()));
    let retry = Callback::new(move |()| awaited().for_each(Transfer::retry));
    let footer = move || retry_notice(progress, retry);
    // A returning player has every module cached, and should not see their dragon change.
    let is_drawn =
        move || hosting.artwork.get().is_some_and(|artwork| artwork.has_dragons() || !is_returning);
    // If a module fails to arrive, a plain board is better than nothing.
    let shows_board = Memo::new(move |was_shown| {
        let is_due = || is_first_visit || is_drawn() || progress.get() == Progress::Failed;
        was_shown == Some(&true) || (language.has(Messages::Board) && is_due())
    });
    remounting(move || {
        let board =
            || view! { <SnakeBoard state hosting autofocus=false on_end on_leave footer /> };
        shows_board.get().then(board).into_any()
    })
}

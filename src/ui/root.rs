//! The two ways to start the game: as a page of its own, or inside another app.

use leptos::context::Provider;
use leptos::prelude::*;

use super::address_bar;
use super::app::{App, after_render, keep};
use super::dialogs::Dialogs;
use super::later::Shortfall;
use super::snake_board::SnakeBoard;
use super::widgets::{Button, Icon};
use crate::browser::dom::document;
use crate::browser::translation::TranslationWatch;
use crate::browser::{history, page};
use crate::play::Screen;
use crate::play::input::Intent;

/// The stylesheets that `index.html` links, for a host that has its own page.
const STYLES: &str = concat!(
    include_str!("../../style.css"),
    include_str!("../../styles/worlds.css"),
    include_str!("../../styles/controls.css"),
    include_str!("../../styles/play.css"),
    include_str!("../../styles/board.css"),
    include_str!("../../styles/sprites.css"),
    include_str!("../../styles/strides.css"),
    include_str!("../../styles/dragon.css"),
    include_str!("../../styles/effects.css"),
    include_str!("../../styles/overlays.css"),
    include_str!("../../styles/dialogs.css"),
    include_str!("../../styles/ending.css"),
    include_str!("../../styles/screens.css"),
    include_str!("../../styles/menu.css"),
    include_str!("../../styles/records.css"),
    include_str!("../../styles/gallery.css"),
    include_str!("../../styles/wardrobe.css"),
    include_str!("../../styles/daily.css"),
    include_str!("../../styles/versus.css"),
    include_str!("../../styles/quest.css"),
    include_str!("../../styles/editor.css"),
    include_str!("../../styles/preferences.css"),
);

/// Makes the game the whole page: it hears every key and keeps the address bar up to date.
///
/// The page supplies the stylesheets, as this crate's `index.html` does.
pub fn mount_page() {
    // A release panics by trapping, which the page shows without this hook.
    if cfg!(debug_assertions) {
        page::report_panics();
    }
    leptos::mount::mount_to_body(|| view! { <Root address=page::address() owns_page=true /> });
    if let Some(placeholder) = document().get_element_by_id("loading") {
        placeholder.remove();
    }
}

/// The whole game as a component of another Leptos app, with its own styles.
///
/// It hears keys only while focus is inside it, never changes the address bar or the history, and
/// leaves no timer or listener behind when it is unmounted.
///
/// ```no_run
/// use dragon_snake::DragonSnake;
/// use leptos::prelude::*;
///
/// leptos::mount::mount_to_body(|| view! { <DragonSnake query="mode=chase&speed=slow" /> });
/// ```
#[component]
pub fn DragonSnake(
    /// The game to open, as the query of a link. Without it, the player's last choice opens.
    #[prop(optional, into)]
    query: String,
) -> impl IntoView {
    // Shared links lead to the host's page, so a replay in its address is still for this game.
    let address = query + &page::fragment();
    view! {
        <style>{STYLES}</style>
        <Root address owns_page=false />
    }
}

#[component]
fn Root(address: String, owns_page: bool) -> impl IntoView {
    let app = App::new(owns_page);
    app.send(Intent::Open { address, state: owns_page.then(history::state).flatten() });
    keep(page::on_news(move || app.send(Intent::Refresh)));
    Effect::new(move || keep(app.root.get().map(|root| TranslationWatch::new(&root))));
    let theme = app.profile.watch(|profile| profile.settings().theme.name());
    if owns_page {
        address_bar::connect(app);
        Effect::new(move || {
            let (_, root) = (theme.get(), app.root.get());
            after_render(move || _ = root.map(|root| page::match_colours(&root)));
        });
    }

    view! {
        <Provider value=app>
            <div
                class="dragon-snake"
                data-theme=theme
                role=owns_page.then_some("main")
                tabindex="-1"
                node_ref=app.root
            >
                <SnakeBoard />
                <LateScreens />
                <Dialogs />
            </div>
        </Provider>
    }
}

/// The screens, and until they have arrived a way back from any.
#[component]
fn LateScreens() -> impl IntoView {
    let app = App::get();
    let is_wanted = app.navigation.watch(|navigation| navigation.screen() != Screen::Board);
    let waiting = move || {
        view! {
            <div class="screen" tabindex="-1">
                <div class="title">
                    <Button label="Back" icon=Icon::BACK on_press=app.sends(Intent::Back) />
                    <h1>"Loading…"</h1>
                </div>
                <Shortfall />
            </div>
        }
    };
    move || match app.later.get() {
        Some(parts) => Some(untrack(parts.screens)),
        None => is_wanted.get().then(|| waiting().into_any()),
    }
}

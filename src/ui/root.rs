//! The two ways to start the game: as a page of its own, or inside another app.

use leptos::context::Provider;
use leptos::prelude::*;

use super::address_bar;
use super::app::App;
use super::dialogs::Dialogs;
use super::later::{LateView, Later, LoadFailure};
use super::lifetime::{after_render, keep};
use super::snake_board::SnakeBoard;
use super::styles::STYLES;
use super::widgets::{Button, Icon};
use crate::browser::dom::document;
use crate::browser::translation::TranslationWatch;
use crate::browser::{extras, history, page};
use crate::play::input::Intent;
use crate::play::{Cover, Screen};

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
    ask_to_keep_records(app);
    Effect::new(move || keep(app.root.get().map(|root| TranslationWatch::new(&root))));
    let theme = app.profile.watch(|profile| profile.settings().theme.name());
    if owns_page {
        address_bar::connect(app);
        Effect::new(move || {
            let (_, root) = (theme.get(), app.root.get());
            if let Some(root) = root {
                after_render(move || _ = page::match_colours(&root));
            }
        });
    }

    view! {
        <Provider value=app>
            <div
                class="dragon-snake"
                data-theme=theme
                data-loading=move || !app.late_module.has_arrived()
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

/// The end of a game is when there is first something to lose.
fn ask_to_keep_records(app: App) {
    let cover = app.cover();
    Effect::new(move || {
        if cover.get() == Some(Cover::Result) && extras::keeps_storage_silently() {
            extras::ask_to_keep_storage();
        }
    });
}

/// The screens, and until they have arrived a way back from any.
#[component]
fn LateScreens() -> impl IntoView {
    let app = App::get();
    let is_wanted = app.navigation.watch(|navigation| navigation.screen() != Screen::Board);
    view! {
        <Later view=LateView::Screens />
        <Show when=move || is_wanted.get() && !app.late_module.has_arrived()>
            <div class="screen" tabindex="-1">
                <div class="title">
                    <Button label="Back" icon=Icon::BACK on_press=app.sends(Intent::Back) />
                    <h1>"Loading…"</h1>
                </div>
                <LoadFailure />
            </div>
        </Show>
    }
}

//! The two ways to start the game: as a page of its own, or inside another app.

use leptos::context::Provider;
use leptos::prelude::*;
use play::{OpenDialog, PageIntent};

use super::address_bar;
use super::dialogs::Dialogs;
use super::styles::STYLES;
use crate::app::handle::App;
use crate::board::snake_board::SnakeBoard;
use crate::browser::translation::TranslationWatch;
use crate::browser::{history, page, storage};
use crate::loader;
use crate::widgets::lifetime::{after_render, keep};

/// Makes the game the whole page: it hears every key and keeps the address bar up to date.
///
/// The page supplies the stylesheets, as this crate's `index.html` does.
pub fn mount_page() {
    // A release panics by trapping, which the page shows without this hook.
    if cfg!(debug_assertions) {
        page::report_panics();
    }
    leptos::mount::mount_to_body(|| view! { <Root address=page::address() owns_page=true /> });
    page::remove_placeholder();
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
    /// The game to open, as the query of a link. Without it, the player's last game opens.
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
    let app = App::new(owns_page, loader::start());
    app.send(PageIntent::Open { address, state: owns_page.then(history::state).flatten() });
    keep(page::on_storage_or_return(move || app.send(PageIntent::Refresh)));
    persist_storage_after_a_game(app);
    Effect::new(move || keep(app.root.get().map(|root| TranslationWatch::new(&root))));
    let theme = app.profile.watch(|profile| profile.settings().theme.name());
    if owns_page {
        address_bar::connect(app);
        Effect::new(move || {
            let (_, root) = (theme.get(), app.root.get());
            if let Some(root) = root {
                after_render(move || _ = page::copy_background(&root));
            }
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
                {..app.loader.root_attribute()}
            >
                <SnakeBoard />
                <loader::Screens />
                <Dialogs />
            </div>
        </Provider>
    }
}

/// The end of a game is when there is first something to lose. A browser that would prompt the
/// player is not asked here, since the question would come out of nowhere.
fn persist_storage_after_a_game(app: App) {
    let open_dialog = app.open_dialog();
    Effect::new(move || {
        if open_dialog.get() == Some(OpenDialog::Result) && !storage::persistence_prompts() {
            storage::request_persistence();
        }
    });
}

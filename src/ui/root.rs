//! The two ways to start the game: as a page of its own, or inside another app.

use leptos::prelude::*;

use super::app::{App, effect, keep};
use super::help::HelpSheet;
use super::screens::Screens;
use super::snake_board::SnakeBoard;
use super::widgets::{Button, Keyed, When};
use crate::browser::dom::{document, listen, window};
use crate::browser::{self, page};
use crate::play::Session;

/// The stylesheets that `index.html` links, for a host that has its own page.
const STYLES: &str = concat!(
    include_str!("../../style.css"),
    include_str!("../../styles/controls.css"),
    include_str!("../../styles/play.css"),
    include_str!("../../styles/board.css"),
    include_str!("../../styles/sprites.css"),
    include_str!("../../styles/dialogs.css"),
    include_str!("../../styles/screens.css"),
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
    leptos::mount::mount_to_body(|| view! { <Game address=page::address() owns_page=true /> });
    if let Some(placeholder) = document().get_element_by_id("loading") {
        placeholder.remove();
    }
}

/// The whole game as a component of another Leptos app, with its own styles.
///
/// It hears keys only while focus is inside it, never changes the address bar, and leaves no timer
/// or listener behind when it is unmounted.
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
        <Game address owns_page=false />
    }
}

#[component]
fn Game(address: String, owns_page: bool) -> impl IntoView {
    let session = RwSignal::new(Session::new(browser::platform(), &address));
    let app = App { session, root: NodeRef::new(), owns_page };
    // An owner of its own keeps the context from two games on one page apart.
    let owner = Owner::new();
    let view = owner.with(|| {
        provide_context(app);
        keep(listen(&window(), "storage", Box::new(move |_| session.write().reload_stored())));
        if owns_page {
            follow_address_bar(app);
        }
        let theme = app.watch(|session| session.settings().theme.name().to_owned());
        view! {
            <div
                class="dragon-snake"
                data-theme=theme
                role=owns_page.then_some("main")
                tabindex="-1"
                node_ref=app.root
            >
                <Notices />
                <SnakeBoard />
                <Screens />
                <When is=app.watch(Session::shows_help)>
                    <HelpSheet />
                </When>
            </div>
        }
    });
    leptos::tachys::reactive_graph::OwnedView::new_with_owner(view, owner)
}

fn follow_address_bar(app: App) {
    let address = app.watch(Session::address);
    effect(move || page::show_address(&address.read()));
    let reopen = move |_: &_| app.session.write().open_address(&page::address());
    keep(listen(&window(), "hashchange", Box::new(reopen)));
}

#[component]
fn Notices() -> impl IntoView {
    let app = App::get();
    let texts = app.watch(|session| session.notices().iter().map(|notice| &*notice.text).collect());
    let dismiss = Callback::new(move |()| {
        app.session.write().dismiss_notices();
        app.focus_board();
    });
    let list = move || {
        let notices = app.session.read_untracked().notices().to_vec();
        let lines = notices.into_iter().map(|notice| {
            view! { <p role=if notice.is_problem { "alert" } else { "status" }>{notice.text}</p> }
        });
        (lines.len() > 0).then(|| {
            view! {
                <div class="notices">
                    <div tabindex="0">{lines.collect_view()}</div>
                    <Button label="Dismiss" on_press=dismiss />
                </div>
            }
        })
    };
    view! { <Keyed by=texts>{list()}</Keyed> }
}

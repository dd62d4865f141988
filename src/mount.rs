//! The two ways to start the whole game: as a page of its own, or inside another app.

use leptos::prelude::*;

use crate::browser::languages::Languages;
use crate::browser::{page, page_script};
use crate::loader::{LanguageLoader, Root};
use crate::styles;
use crate::widgets::Memo;

/// Makes the game the whole page: it hears every key and keeps the address bar up to date.
///
/// The page supplies the board's stylesheets, as this crate's `index.html` does.
pub fn mount_page() {
    // A release panics by trapping, which the page shows without this hook.
    if cfg!(debug_assertions) {
        page_script::report_panics();
    }
    leptos::mount::mount_to_body(|| {
        let language = LanguageLoader::new(page_script::asked_language());
        view! { <Root address=page::address() language owns_page=true styles="" /> }
    });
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
    /// A language tag, such as `de`, which can change at any time. Without it the game is in the
    /// language that the player has picked, or else in that of the page. Any but English needs the
    /// files of `scripts/languages write`.
    #[prop(optional, into)]
    lang: Signal<String>,
) -> impl IntoView {
    let in_query = Languages::get().map(|languages| languages.asked_in(&query)).unwrap_or_default();
    let asked = Memo::new(move |_| {
        Some(lang.get()).filter(|tag| !tag.is_empty()).unwrap_or(in_query.clone())
    });
    let language = LanguageLoader::new(asked.get_untracked());
    Effect::watch(move || asked.get(), move |tag, _, _| language.asked.set(tag.clone()), false);

    // Shared links lead to the host's page, so a replay in its address is still for this game.
    let address = query + &page::fragment();
    view! { <Root address language owns_page=false styles=styles::BOARD /> }
}

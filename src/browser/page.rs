//! The page round the game: its address, its owner's settings, its visibility and full screen.

use gloo_events::EventListener;
use web_sys::Element;

use super::dom::{document, listen, window};

/// The address from the `?` or `#` on.
pub fn address() -> String {
    window().location().search().unwrap_or_default() + &fragment()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// A whole link to this page, ending in `address`.
pub fn link_to(address: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned() + address
}

/// Goes to the address that the site's owner set, and says whether there is one.
pub fn leave() -> bool {
    setting("dragon-snake-leave").is_some_and(|to| window().location().assign(&to).is_ok())
}

/// The address of the script for online play. A page without it offers none.
pub fn rooms_script() -> Option<String> {
    setting("dragon-snake-rooms")
}

pub fn names_own_relays() -> bool {
    setting("dragon-snake-relays").is_some()
}

fn setting(name: &str) -> Option<String> {
    meta_tag(name)?.get_attribute("content").filter(|content| !content.trim_ascii().is_empty())
}

/// Calls `suspend` when the player leaves the window or full screen, hides the tab or closes it.
pub fn on_leaving(suspend: impl Fn() + Copy + 'static) -> [EventListener; 4] {
    let when_hidden = move |_: &_| {
        if document().hidden() {
            suspend();
        }
    };
    // Esc takes the page out of full screen, and never reaches it as a key.
    let when_windowed = move |_: &_| {
        if document().fullscreen_element().is_none() {
            suspend();
        }
    };
    [
        listen(&document(), "fullscreenchange", when_windowed),
        listen(&window(), "blur", move |_| suspend()),
        listen(&window(), "pagehide", move |_| suspend()),
        listen(&document(), "visibilitychange", when_hidden),
    ]
}

/// Calls `refresh` when another tab has stored something or the player comes back. A hidden tab
/// waits until it is shown.
pub fn on_storage_or_return(refresh: impl Fn() + Copy + 'static) -> [EventListener; 4] {
    let when_shown = move |_: &_| {
        if !document().hidden() {
            refresh();
        }
    };
    [
        listen(&window(), "storage", when_shown),
        listen(&window(), "focus", when_shown),
        listen(&window(), "pageshow", when_shown),
        listen(&document(), "visibilitychange", when_shown),
    ]
}

/// Gives the page behind the game, and the browser's bar, the game's own background.
pub fn copy_background(game: &Element) -> Option<()> {
    let style = window().get_computed_style(game).ok()??;
    let [colour, scheme] =
        ["background-color", "color-scheme"].map(|name| style.get_property_value(name).ok());
    let (colour, scheme) = (colour?, scheme?);
    let page = format!("background:{colour};color-scheme:{scheme}");
    document().body()?.set_attribute("style", &page).ok()?;
    meta_tag("theme-color")?.set_attribute("content", &colour).ok()
}

fn meta_tag(name: &str) -> Option<Element> {
    document().query_selector(&format!("meta[name={name}]")).ok()?
}

/// An iPad calls itself a Mac, but no Mac has a touch screen.
pub fn is_ios() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 0
        && navigator.user_agent().unwrap_or_default().contains("Mac OS X")
}

/// Full screen is not offered on iOS, where a swipe down would leave it.
pub fn supports_full_screen() -> bool {
    document().fullscreen_enabled() && !is_ios()
}

pub fn toggle_full_screen(element: &Element) {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        _ = element.request_fullscreen();
    }
}

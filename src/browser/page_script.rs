//! What the game and the scripts in `web/page` tell each other.

use web_sys::{CustomEvent, CustomEventInit, Event};

use super::dom::{document, window};

/// Whether `web/page/visit.js` found a bare address and nothing stored.
pub fn is_first_visit() -> bool {
    has_mark("data-first-visit")
}

/// Whether that script found something stored.
pub fn is_returning() -> bool {
    has_mark("data-returning")
}

/// The tag that `web/page/choose-language.js` found in the address, or nothing.
pub fn asked_language() -> String {
    let html = document().document_element();
    html.and_then(|html| html.get_attribute("data-asked-language")).unwrap_or_default()
}

fn has_mark(name: &str) -> bool {
    document().document_element().is_some_and(|html| html.has_attribute(name))
}

/// Removes what `index.html` shows until the game is mounted, and tells the page's script.
pub fn announce_playable() {
    if let Some(placeholder) = document().get_element_by_id("loading") {
        placeholder.remove();
    }
    announce("dragon-snake-playable");
}

/// Tells the page's script that the game has stopped using the network.
pub fn announce_downloads_done() {
    announce("dragon-snake-downloads-done");
}

/// Tells the page's script to follow the game's `lang`.
pub fn announce_language() {
    announce("dragon-snake-language");
}

fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// Hands panics to the page's own script, which can still show them after the wasm has trapped.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let init = CustomEventInit::new();
        init.set_detail(&panic.to_string().into());
        if let Ok(event) = CustomEvent::new_with_event_init_dict("dragon-snake-panic", &init) {
            _ = window().dispatch_event(&event);
        }
    }));
}

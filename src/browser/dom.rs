//! Small conveniences over web-sys.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{
    Document, Element, Event, EventTarget, FocusOptions, HtmlElement, MediaQueryList,
    ResizeObserver, Window,
};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn has_focus_within(element: &Element) -> bool {
    element.matches(":focus-within") == Ok(true)
}

/// Whether the main pointer is a finger.
pub fn is_touch_device() -> bool {
    matches_media("(pointer: coarse)")
}

pub fn prefers_reduced_motion() -> bool {
    // Sprites ask at every step, and a list stays current without parsing its query again.
    thread_local! {
        static QUERY: Option<MediaQueryList> =
            window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub fn has_focused_element() -> bool {
    document().active_element() != document().body().map(Into::into)
}

pub fn focus_without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Adds a listener that may prevent the default action.
pub fn listen(
    target: &EventTarget,
    name: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, handler)
}

/// Adds a listener for the capture phase, which runs before those of the event's target.
pub fn listen_capturing(
    target: &EventTarget,
    name: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, handler)
}

/// Whether the event happened on or inside an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Calls back when an element is first laid out and whenever its size changes, until dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn FnMut()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_resize: impl FnMut() + 'static) -> Self {
        let callback = Closure::<dyn FnMut()>::new(on_resize);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self { observer, _callback: callback }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

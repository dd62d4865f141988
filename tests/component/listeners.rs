//! Watches the listeners on the window and the document, which would outlive a component.

use js_sys::Function;

const SPY: &str = "
    if (!window.liveListeners) {
        const live = (window.liveListeners = new Set());
        for (const target of [window, document]) {
            const { addEventListener, removeEventListener } = EventTarget.prototype;
            target.addEventListener = (name, listener, options) => {
                live.add(listener);
                addEventListener.call(target, name, listener, options);
            };
            target.removeEventListener = (name, listener, options) => {
                live.delete(listener);
                removeEventListener.call(target, name, listener, options);
            };
        }
    }
    return window.liveListeners.size;
";

/// Starts watching, if that has not been done yet, and counts the listeners added since then.
pub fn count() -> usize {
    Function::new_no_args(SPY).call0(&js_sys::global()).unwrap().as_f64().unwrap() as usize
}

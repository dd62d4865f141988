//! Keeps the screen on, in the browsers that can.
//!
//! Safari grants a page its first lock only just after a key, a click or a tap, and a gamepad's
//! button is none of those. Once it has granted one, it grants the rest unasked.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dom::window;
use super::promise::await_call;

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn release(sentinel: &WakeLockSentinel);
}

/// Dropping it lets the screen go dark again.
#[derive(Default)]
pub struct WakeLock {
    shared: Rc<Shared>,
    has_had_press: Cell<bool>,
}

#[derive(Default)]
struct Shared {
    is_wanted: Cell<bool>,
    granted: RefCell<Option<Granted>>,
}

struct Granted(WakeLockSentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}

impl WakeLock {
    pub fn set_wanted(&self, is_wanted: bool) {
        self.shared.is_wanted.set(is_wanted);
        self.shared.granted.take();
        if is_wanted {
            self.request();
        }
    }

    /// Call this on a key, a click or a tap. It asks again for a lock that was refused. The first
    /// press also takes a lock for an instant, so that a gamepad can have one later.
    pub fn note_press(&self) {
        let is_first = !self.has_had_press.replace(true);
        let is_missing = self.shared.is_wanted.get() && self.shared.granted.borrow().is_none();
        // A frame without the permission would log an error for a lock that nobody needs yet.
        let is_framed = || window().top().ok().flatten() != Some(window());
        if is_missing || (is_first && !self.shared.is_wanted.get() && !is_framed()) {
            self.request();
        }
    }

    fn request(&self) {
        let (request, shared) = (request_wake_lock("screen"), Rc::downgrade(&self.shared));
        spawn_local(async move {
            let granted = await_call(request).await.ok().map(|it| Granted(it.unchecked_into()));
            if let Some(shared) = shared.upgrade().filter(|shared| shared.is_wanted.get())
                && granted.is_some()
            {
                shared.granted.replace(granted);
            }
        });
    }
}

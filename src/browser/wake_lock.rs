//! Keeps the screen on, in the browsers that can.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn release(sentinel: &WakeLockSentinel);
}

/// The screen stays on until this is dropped.
pub struct WakeLock(Option<JsFuture>);

impl WakeLock {
    pub fn request() -> Self {
        Self(request_wake_lock("screen").ok().map(JsFuture::from))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(request) = self.0.take() {
            spawn_local(async {
                if let Ok(sentinel) = request.await {
                    sentinel.unchecked_into::<WakeLockSentinel>().release();
                }
            });
        }
    }
}

//! What only some browsers offer: a screen that stays on, lasting storage and the keys' caps.

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::dom::window;

// With `catch`, a browser that lacks one gives an `Err`.
#[wasm_bindgen]
extern "C" {
    type WakeLock;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn release(lock: &WakeLock);
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn persist_storage() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> Result<Promise, JsValue>;
}

pub(super) async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// Keeps the screen on until it is dropped. A gamepad does not count as using the device.
pub struct Awake(Option<JsFuture>);

impl Awake {
    pub fn new() -> Self {
        Self(request_wake_lock("screen").ok().map(JsFuture::from))
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        if let Some(request) = self.0.take() {
            spawn_local(async {
                _ = request.await.map(|it| it.unchecked_into::<WakeLock>().release())
            });
        }
    }
}

/// Asks the browser not to clear the game's storage by itself.
pub fn ask_to_keep_storage() {
    spawn_local(async { _ = settled(persist_storage()).await });
}

/// Firefox puts that question to the player, so it must wait until they have storage in mind.
pub fn keeps_storage_silently() -> bool {
    !window().navigator().user_agent().unwrap_or_default().contains("Firefox")
}

/// What this keyboard types at each of these positions, where the browser tells.
pub async fn typed_at(codes: Vec<String>) -> Vec<(String, String)> {
    let Ok(layout) = settled(layout_map()).await else { return Vec::new() };
    let layout: Map = layout.unchecked_into();
    let with_key = |code: String| Some((layout.get(&code.as_str().into()).as_string()?, code));
    codes.into_iter().filter_map(with_key).map(|(key, code)| (code, key)).collect()
}

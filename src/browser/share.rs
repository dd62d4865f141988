//! Shares a link or a text by the best means that the browser has.

use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;
use web_sys::ShareData;

use super::dom::is_touch_device;
use super::promise::await_call;

// web-sys assumes that these exist. With `catch`, a browser that lacks one gives an `Err`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub enum ShareOutcome {
    /// The system's share sheet took over, whatever the player then did with it.
    SheetOpened,
    Copied,
    Failed,
}

pub async fn share(text: &str) -> ShareOutcome {
    if is_touch_device() {
        let data = ShareData::new();
        if text.starts_with("http") {
            data.set_url(text)
        } else {
            data.set_text(text)
        }
        let was_cancelled = |error: JsValue| error.unchecked_into::<Error>().name() == "AbortError";
        if await_call(open_share_sheet(&data)).await.map_or_else(was_cancelled, |_| true) {
            return ShareOutcome::SheetOpened;
        }
    }
    await_call(write_to_clipboard(text))
        .await
        .map_or(ShareOutcome::Failed, |_| ShareOutcome::Copied)
}

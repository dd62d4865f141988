//! Passing a link or a result on, by the best means that the browser has.

use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;
use web_sys::ShareData;

use super::dom::matches_media;
use super::extras::settled;

// web-sys assumes that these exist. With `catch`, a browser that lacks one gives an `Err`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub enum Shared {
    /// The system's share sheet took over, whatever the player then did with it.
    BySheet,
    Copied,
    Failed,
}

pub async fn share(text: &str) -> Shared {
    if matches_media("(pointer: coarse)") {
        let data = ShareData::new();
        if text.starts_with("http") {
            data.set_url(text)
        } else {
            data.set_text(text)
        }
        let was_cancelled = |error: JsValue| error.unchecked_into::<Error>().name() == "AbortError";
        if settled(open_share_sheet(&data)).await.map_or_else(was_cancelled, |_| true) {
            return Shared::BySheet;
        }
    }
    settled(write_to_clipboard(text)).await.map_or(Shared::Failed, |_| Shared::Copied)
}

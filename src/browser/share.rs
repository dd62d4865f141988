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

/// What is shared. A share sheet takes words and a link apart, and either may be empty.
pub struct Message {
    pub words: String,
    pub link: String,
    /// The text for the clipboard.
    pub text: String,
}

impl Message {
    /// The clipboard gets the link on a line of its own, under any words.
    pub fn new(words: String, link: String) -> Self {
        Self { text: format!("{words}\n{link}").trim_ascii_start().into(), words, link }
    }

    pub fn of_text(text: String) -> Self {
        Self { words: text.clone(), link: String::new(), text }
    }
}

pub enum ShareOutcome {
    /// The system's share sheet took over, whatever the player then did with it.
    SheetOpened,
    Copied,
    Failed,
}

pub async fn share(Message { words, link, text }: &Message) -> ShareOutcome {
    if is_touch_device() {
        let data = ShareData::new();
        if !words.is_empty() {
            data.set_text(words);
        }
        if !link.is_empty() {
            data.set_url(link);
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

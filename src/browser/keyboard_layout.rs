//! What is printed on the player's keys, in the browsers that tell.

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;

use super::promise::await_call;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> Result<Promise, JsValue>;
}

/// Pairs each key code with the character that it types. Unknown codes are left out.
pub async fn characters_of(codes: Vec<String>) -> Vec<(String, String)> {
    let Ok(layout) = await_call(layout_map()).await else { return Vec::new() };
    let layout: Map = layout.unchecked_into();
    let with_character = |code: String| {
        let character = layout.get(&code.as_str().into()).as_string()?;
        Some((code, character))
    };
    codes.into_iter().filter_map(with_character).collect()
}

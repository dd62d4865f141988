//! Awaiting the functions that only some browsers have.
//!
//! Such a function is imported with `catch`, so a browser that lacks it gives an `Err`.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Fails if the call threw, or if its promise is rejected.
pub async fn await_call(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

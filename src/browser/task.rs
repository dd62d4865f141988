use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

/// Ends the browser's current task, so that keys and ticks get their turn before what follows.
///
/// A message comes at once, where a timer would wait, and for a second in a hidden tab.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let message = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(message).await;
    channel.port1().close();
}

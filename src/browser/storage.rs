//! Where the profile is stored.

use js_sys::Promise;
use play::profile::{Storage, StorageError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dom::window;
use super::promise::await_call;

/// The browser's `localStorage`. Even asking for it can throw, so each call asks again.
pub struct LocalStorage;

fn open() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError)
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        open()?.get_item(key).map_err(|_| StorageError)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        open()?.set_item(key, value).map_err(|_| StorageError)
    }

    fn remove(&mut self, key: &str) {
        if let Ok(storage) = open() {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = open() else { return Vec::new() };
        js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect()
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Asks the browser not to clear the game's storage by itself.
pub fn request_persistence() {
    spawn_local(async { _ = await_call(persist()).await });
}

/// Whether [`request_persistence`] puts a question to the player, as it does in Firefox.
pub fn persistence_prompts() -> bool {
    window().navigator().user_agent().unwrap_or_default().contains("Firefox")
}

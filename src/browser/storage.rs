use super::dom::window;
use crate::play::profile::{Refused, Storage};

/// `localStorage`, where even asking for it can throw.
pub struct LocalStorage;

fn open() -> Result<web_sys::Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        open()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        open()?.set_item(key, value).map_err(|_| Refused)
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

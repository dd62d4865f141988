//! Saving a text to the player's disk, and reading one from it.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, Url};

use super::dom::{document, listen};
use crate::play::profile::{ImportError, MAX_BACKUP_BYTES};

/// A file that is being saved. Its contents stay in memory until this is dropped.
pub struct Download(String);

impl Download {
    pub fn start(name: &str, text: &str) -> Result<Self, JsValue> {
        let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Ok(Self(url))
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.0);
    }
}

/// Like [`read_text`], for a file that is not too large to be a backup.
pub fn read_backup(
    file: &File,
    on_read: impl Fn(Result<String, ImportError>) + 'static,
) -> Option<EventListener> {
    if file.size() > MAX_BACKUP_BYTES as f64 {
        on_read(Err(ImportError::TooLarge));
        return None;
    }
    read_text(file, move |text| on_read(text.ok_or(ImportError::Unreadable)))
}

/// Gives `on_read` the file's text, if it can be read. Dropping the result cancels that.
///
/// `FileReader` follows a byte-order mark, so a file that an editor saved as UTF-16 reads too.
pub fn read_text(file: &Blob, on_read: impl Fn(Option<String>) + 'static) -> Option<EventListener> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    let source = reader.clone();
    let on_end = move |_: &_| on_read(source.result().ok().and_then(|text| text.as_string()));
    Some(listen(&reader, "loadend", on_end))
}

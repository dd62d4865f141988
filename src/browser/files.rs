//! Saving a text to the player's disk, and reading one from it.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, Url};

use super::dom::{document, listen};

/// A file that is being saved. Its contents stay in memory until this is dropped.
pub struct Download {
    object_url: String,
}

impl Download {
    pub fn start(name: &str, text: &str) -> Result<Self, JsValue> {
        let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
        let object_url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&object_url);
        link.set_download(name);
        link.click();
        Ok(Self { object_url })
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.object_url);
    }
}

#[derive(Clone, Copy)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// Gives `on_read` the text of a file of at most `max_bytes`. Dropping the result cancels that.
///
/// `FileReader` follows a byte-order mark, so a file that an editor saved as UTF-16 reads too.
pub fn read_text(
    file: &File,
    max_bytes: usize,
    on_read: impl Fn(Result<String, FileError>) + 'static,
) -> Result<EventListener, FileError> {
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge);
    }
    let reader = FileReader::new().map_err(|_| FileError::Unreadable)?;
    reader.read_as_text(file).map_err(|_| FileError::Unreadable)?;
    let source = reader.clone();
    Ok(listen(&reader, "loadend", move |_| {
        let text = source.result().ok().and_then(|text| text.as_string());
        on_read(text.ok_or(FileError::Unreadable));
    }))
}

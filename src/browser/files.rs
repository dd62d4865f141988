//! Saving a text to the player's disk, and reading one from it.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, Url};

use super::dom::{document, listen};

/// A file that is being saved. Its contents stay in memory until this is dropped.
pub struct SavedFile {
    object_url: String,
}

impl SavedFile {
    /// Safari takes a file with no `media_type` for plain text, and adds ".txt" to its name.
    pub fn start(name: &str, media_type: &str, text: &str) -> Result<Self, JsValue> {
        let (parts, options) = (js_sys::Array::of1(&text.into()), BlobPropertyBag::new());
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&parts, &options)?;
        let object_url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&object_url);
        link.set_download(name);
        link.click();
        Ok(Self { object_url })
    }
}

impl Drop for SavedFile {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.object_url);
    }
}

#[derive(Clone, Copy)]
pub enum FileError {
    Empty,
    TooLarge,
    Unreadable,
    NotUtf8,
}

/// Gives `on_read` the text of a file of at most `max_bytes`. Dropping the result cancels that.
///
/// `FileReader` follows a byte-order mark, so a file that an editor saved as UTF-16 reads too.
pub fn read_text(
    file: &File,
    max_bytes: usize,
    on_read: impl Fn(Result<String, FileError>) + 'static,
) -> Result<EventListener, FileError> {
    if file.size() == 0.0 {
        return Err(FileError::Empty);
    }
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge);
    }
    let reader = FileReader::new().map_err(|_| FileError::Unreadable)?;
    reader.read_as_text(file).map_err(|_| FileError::Unreadable)?;
    let (source, size) = (reader.clone(), file.size() as usize);
    Ok(listen(&reader, "loadend", move |_| {
        let text = source.result().ok().and_then(|text| text.as_string());
        on_read(match text {
            Some(text) if is_misread(&text, size) => Err(FileError::NotUtf8),
            text => text.ok_or(FileError::Unreadable),
        });
    }))
}

/// The reader puts U+FFFD for bytes that are not UTF-8. A file may also hold that character itself,
/// and is then as long as its text, with or without a byte-order mark.
fn is_misread(text: &str, file_bytes: usize) -> bool {
    let is_as_long = [text.len(), text.len() + '\u{feff}'.len_utf8()].contains(&file_bytes);
    text.contains('\0') || text.contains(char::REPLACEMENT_CHARACTER) && !is_as_long
}

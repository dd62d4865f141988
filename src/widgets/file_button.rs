use leptos::html::Input;
use leptos::prelude::*;

use super::{Button, handler};
use crate::browser::files::{FileError, read_text};

/// A button that lets the player pick a text file, and reads it.
#[component]
pub fn FileButton(
    #[prop(into)] label: String,
    accept: &'static str,
    max_bytes: usize,
    on_read: Callback<Result<String, FileError>>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let reading = StoredValue::new_local(None);
    let on_press = Callback::new(move |()| {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    });
    let read = move |_| {
        let Some(input) = input.get_untracked() else { return };
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            match read_text(&file, max_bytes, move |text| on_read.run(text)) {
                Ok(started) => reading.set_value(Some(started)),
                Err(error) => on_read.run(Err(error)),
            }
        }
        // Otherwise picking the same file again would not count as a change.
        input.set_value("");
    };
    view! {
        <Button label on_press />
        <input type="file" accept=accept hidden node_ref=input on:change=handler(read) />
    }
}

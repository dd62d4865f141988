use leptos::html::Input;
use leptos::prelude::*;

use super::Button;
use crate::browser::files::{FileError, read_text};

/// Lets the player pick a text file.
#[component]
pub fn FileButton(
    label: &'static str,
    accept: &'static str,
    most_bytes: usize,
    on_read: Callback<Result<String, FileError>>,
) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let reading = StoredValue::new_local(None);
    let on_press = Callback::new(move |()| {
        if let Some(picker) = picker.get_untracked() {
            picker.click();
        }
    });
    let read = move |_| {
        let Some(picker) = picker.get_untracked() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            match read_text(&file, most_bytes, move |text| on_read.run(text)) {
                Ok(started) => reading.set_value(Some(started)),
                Err(error) => on_read.run(Err(error)),
            }
        }
        // Otherwise picking the same file again would not count as a change.
        picker.set_value("");
    };
    view! {
        <Button label on_press />
        <input type="file" accept=accept hidden node_ref=picker on:change=read />
    }
}

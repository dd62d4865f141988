use leptos::html::Input;
use leptos::prelude::*;

use super::Button;
use crate::browser::files::read_text;

/// Lets the player pick a text file.
#[component]
pub fn FileButton(
    label: &'static str,
    accept: &'static str,
    /// No more of a file is read.
    most_bytes: usize,
    /// Gets `None` for a file that cannot be read.
    on_read: Callback<Option<String>>,
) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let reading = StoredValue::new_local(None);
    let on_press = Callback::new(move |()| picker.get_untracked().iter().for_each(|it| it.click()));
    let read = move |_| {
        let Some(picker) = picker.get_untracked() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            let start = file.slice_with_f64_and_f64(0.0, most_bytes as f64).ok();
            reading.set_value(start.and_then(|it| read_text(&it, move |text| on_read.run(text))));
        }
        // Otherwise picking the same file again would not count as a change.
        picker.set_value("");
    };
    view! {
        <Button label on_press />
        <input type="file" accept=accept hidden node_ref=picker on:change=read />
    }
}

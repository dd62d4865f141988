use std::any::Any;

use leptos::html::Input;
use leptos::prelude::*;

use crate::browser::files::{Download, read_backup};
use crate::browser::{PLATFORM, extras, local_date, page};
use crate::play::input::Intent;
use crate::ui::app::App;
use crate::ui::widgets::Button;

const HOME_SCREEN_ADVICE: &str = " The game on your Home Screen keeps records of its own: export in one, and import in the other.";

/// Export and import.
#[component]
pub fn Backup() -> impl IntoView {
    let app = App::get();
    let picker = NodeRef::<Input>::new();
    let transfer = StoredValue::<Box<dyn Any>, _>::new_local(Box::new(()));

    let export = Callback::new(move |()| {
        extras::ask_to_keep_storage();
        app.send(Intent::PrepareExport);
        let name = format!("dragon-snake-{}.json", local_date((PLATFORM.unix_millis)()));
        let file = app.profile.read_untracked().export();
        match Download::start(&name, &file) {
            Ok(download) => transfer.set_value(Box::new(download)),
            Err(_) => app.send(Intent::Report("The browser refused to save the file.".into())),
        }
    });
    let pick_file =
        Callback::new(move |()| picker.get_untracked().iter().for_each(|it| it.click()));
    let import = move |_| {
        let Some(picker) = picker.get_untracked() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            let reading = read_backup(&file, move |text| app.send(Intent::Import(text)));
            transfer.set_value(Box::new(reading));
        }
        // Otherwise picking the same file again would not count as a change.
        picker.set_value("");
    };

    view! {
        <div class="backup row">
            <p>
                "Records stay in this browser. Export them to keep them safe, or to move them."
                {page::is_ios().then_some(HOME_SCREEN_ADVICE)}
            </p>
            <div class="row">
                <Button label="Export" on_press=export />
                <Button label="Import" on_press=pick_file />
            </div>
            <input
                type="file"
                accept=".json,application/json"
                hidden
                node_ref=picker
                on:change=import
            />
        </div>
    }
}

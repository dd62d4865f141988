use std::any::Any;

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::browser::files::{Download, read_backup};
use crate::ui::app::App;
use crate::ui::widgets::Button;

/// Export and import.
#[component]
pub fn Backup() -> impl IntoView {
    let app = App::get();
    let transfer = StoredValue::<Box<dyn Any>, _>::new_local(Box::new(()));

    let export = app.does(move |session| {
        let name = format!("dragon-snake-{}.json", session.today());
        match Download::start(&name, &session.export()) {
            Ok(download) => transfer.set_value(Box::new(download)),
            Err(_) => session.report("The browser refused to save the file.".into()),
        }
    });
    let import = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            transfer.set_value(Box::new(read_backup(&file, move |text| {
                app.session.write().import(text)
            })));
        }
        // Otherwise picking the same file again would not count as a change.
        input.set_value("");
    };
    let pick_file = move |()| app.find("[type=file]").iter().for_each(|input| input.click());

    view! {
        <section class="panel">
            <p>
                "Records stay in this browser. Export them to keep them safe, or to merge them into another."
            </p>
            <div class="row">
                <Button label="Export" on_press=export />
                <Button label="Import" on_press=Callback::new(pick_file) />
                <input type="file" accept=".json,application/json" hidden on:change=import />
            </div>
        </section>
    }
}

use engine::level::Sketch;
use leptos::prelude::*;
use play::editor::file_name;
use words::t;

use crate::app::handle::App;
use crate::app::sharing::saver::Saver;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::widgets::{Button, Memo};

/// The buttons that save or copy a level as text.
#[component]
pub fn Export(sketch: Memo<Sketch>) -> impl IntoView {
    let sharing = Sharing::default();
    let saver = Saver::new(App::get());
    let save = Callback::new(move |()| {
        let sketch = sketch.get_untracked();
        saver.save(&file_name(&sketch.title), "text/plain;charset=utf-8", &sketch.to_text());
    });
    let copy = Callback::new(move |()| sharing.share_text(sketch.read_untracked().to_text()));
    view! {
        <div class="row">
            <Button label=t!(editor_export_file) on_press=save />
            <Button label=t!(editor_copy_text) on_press=copy />
        </div>
        <SharingStatus sharing />
    }
}

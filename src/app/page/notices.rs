use leptos::prelude::*;
use play::{Notice, NoticeIntent, Topic};
use words::t;

use crate::app::handle::App;
use crate::loader;
use crate::widgets::{Button, Show};

/// The messages that stay until they are dismissed, and the reminder of an open room.
#[component]
pub fn Notices() -> impl IntoView {
    let app = App::get();
    let notices = app.notices.watch(|notices| notices.all().to_vec());
    let line = |Notice { topic, text }| {
        view! { <p role=if topic == Topic::News { "status" } else { "alert" }>{text}</p> }
    };
    view! {
        <loader::RoomNotice />
        <Show when=move || !notices.read().is_empty()>
            <div class="notices">
                <div tabindex="0">{move || notices.get().into_iter().map(line).collect_view()}</div>
                <Button label=t!(page_dismiss) on_press=app.sends(NoticeIntent::DismissAll) />
            </div>
        </Show>
    }
}

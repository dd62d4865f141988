use leptos::prelude::*;

use super::app::App;
use super::widgets::Button;
use crate::play::input::Intent;
use crate::play::navigation::{Notice, Topic};

/// The messages that stay until they are dismissed.
#[component]
pub fn Notices() -> impl IntoView {
    let app = App::get();
    let notices = app.navigation.watch(|navigation| navigation.notices().to_vec());
    let line = |Notice { topic, text }| {
        view! { <p role=if topic == Topic::News { "status" } else { "alert" }>{text}</p> }
    };
    view! {
        <Show when=move || !notices.read().is_empty()>
            <div class="notices">
                <div tabindex="0">{move || notices.get().into_iter().map(line).collect_view()}</div>
                <Button label="Dismiss" on_press=app.sends(Intent::DismissNotices) />
            </div>
        </Show>
    }
}

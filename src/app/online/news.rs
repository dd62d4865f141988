use leptos::prelude::*;
use play::room::News;

use super::handle::Online;
use crate::widgets::For;

/// More than this would cover too much.
const MAX_SHOWN: usize = 3;

/// The latest emotes, comings and goings.
#[component]
pub fn NewsLine() -> impl IntoView {
    let online = Online::get();
    let lines = move || {
        let mut lines = Vec::new();
        for line in online.news().into_iter().rev() {
            if lines.len() < MAX_SHOWN && !lines.contains(&line) {
                lines.insert(0, line);
            }
        }
        lines
    };
    view! {
        <div class="room-news" role="log">
            <For
                each=lines
                key=|news: &News| news.text.clone()
                children=|News { emoji, text }| view! { <p><i aria-hidden="true">{emoji}</i> " " <bdi>{text}</bdi></p> }
            />
        </div>
    }
}

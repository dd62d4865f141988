use leptos::html::Div;
use leptos::prelude::*;
use play::Profile;
use play::quest::CHAPTERS;
use words::t;

use super::next_level::{NextLevel, StarTotal};
use super::world::World;
use crate::app::handle::App;
use crate::widgets::lifetime::{after_render, effect};
use crate::widgets::{Icon, IconPicture, Memo};

#[component]
pub fn QuestScreen() -> impl IntoView {
    let progress = App::get().profile.watch(Profile::progress);
    let next = Memo::new(move |_| progress.read().next_level());
    let map = NodeRef::<Div>::new();
    effect(move || {
        next.track();
        if let Some(map) = map.get() {
            after_render(move || scroll_to_next_level(&map));
        }
    });
    let worlds = CHAPTERS.iter().map(|chapter| view! { <World chapter progress next /> });
    view! {
        <StarTotal progress />
        <div class="quest-map" node_ref=map>
            {worlds.collect_view()}
            <p class="quest-end" hidden=move || !progress.read().is_finished()>
                <IconPicture icon=Icon::TROPHY />
                <b>{t!(quest_map_finished)}</b>
            </p>
        </div>
        <NextLevel progress next />
    }
}

/// Only the map scrolls, since `scrollIntoView` would also move a page that the game is a part of.
fn scroll_to_next_level(map: &web_sys::Element) {
    if let Ok(Some(stop)) = map.query_selector("[aria-current]") {
        let (stop, frame) = (stop.get_bounding_client_rect(), map.get_bounding_client_rect());
        let below_middle = stop.top() - frame.top() - frame.height() / 2.0;
        map.set_scroll_top(map.scroll_top() + below_middle as i32);
    }
}

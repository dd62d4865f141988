use art::pictures;
use art::wardrobe::{Dragon, Outfit};
use leptos::prelude::*;

use crate::widgets::part::get_long_lived;
use crate::widgets::{Memo, Picture};

/// Shows its children in a seat's colours, after the head of that seat's dragon.
#[component]
pub fn Badge(
    seat: usize,
    outfit: Memo<Outfit>,
    class: &'static str,
    children: Children,
) -> impl IntoView {
    let dragon = move || -> &Dragon {
        // Every round has new badges, and the outfit outlives them all.
        get_long_lived(outfit).without_emoji().dragon_of(seat)
    };
    view! {
        <div class=class data-tone=seat style=move || dragon().style()>
            <Picture class="face" svg=Signal::derive(move || pictures::portrait(dragon())) />
            {children()}
        </div>
    }
    .into_any()
}

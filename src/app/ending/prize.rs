use art::pictures;
use art::wardrobe::{Category, DRAGONS, FOODS, WardrobeItem};
use leptos::prelude::*;

use crate::widgets::Picture;

/// An item of the wardrobe that is, or can be, earned.
#[component]
pub fn PrizePicture(category: Category, item: WardrobeItem) -> impl IntoView {
    let svg = match category {
        Category::Dragons => {
            DRAGONS.iter().find(|dragon| dragon.item == item).map(pictures::portrait)
        }
        Category::Foods => FOODS.iter().find(|food| food.item == item).map(pictures::food),
        Category::Worlds => None,
    };
    match svg {
        Some(svg) => view! { <Picture svg class="prize" /> }.into_any(),
        None => view! { <i class="prize" aria-hidden="true" data-world=item.name></i> }.into_any(),
    }
}

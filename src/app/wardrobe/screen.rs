use art::wardrobe::Category;
use leptos::prelude::*;

use super::items::ItemGrid;
use super::preview::OutfitPreview;

#[component]
pub fn WardrobeScreen() -> impl IntoView {
    // A locked item that is pressed shows in the preview, and nowhere else.
    let locked_item = RwSignal::new(None);
    let grids = Category::ALL.map(|category| view! { <ItemGrid category locked_item /> });
    view! {
        <div class="wardrobe">
            <OutfitPreview locked_item />
            <div>{grids.collect_view()}</div>
        </div>
    }
}

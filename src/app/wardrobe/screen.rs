use art::wardrobe::Category;
use leptos::prelude::*;
use play::ProfileIntent;

use super::items::ItemGrid;
use super::preview::OutfitPreview;
use crate::app::handle::App;
use crate::widgets::lifetime::after_render;

#[component]
pub fn WardrobeScreen() -> impl IntoView {
    let app = App::get();
    // What is new keeps its mark until the player leaves, although it counts as seen at once.
    let new_prizes = app.profile.read_untracked().new_prizes();
    after_render(move || app.send(ProfileIntent::SeePrizes));
    // A locked item that is pressed shows in the preview, and nowhere else.
    let wanted = RwSignal::new(None);
    let grids = Category::ALL
        .map(|category| view! { <ItemGrid category new_prizes=new_prizes.clone() wanted /> });
    view! {
        <div class="wardrobe">
            <OutfitPreview new_prizes wanted />
            <div>{grids.collect_view()}</div>
        </div>
    }
}

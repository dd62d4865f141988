//! The buttons that pick a dragon, a food or a world.

use art::pictures;
use art::wardrobe::{Category, DRAGONS, FOODS, WardrobeItem};
use leptos::prelude::*;
use play::ProfileIntent;
use play::feats::Feat;
use words::{names, t};

use crate::app::handle::App;
use crate::widgets::{Button, Picture};

/// Picking this clears the player's pick, so that the mode or the theme decides.
const NO_ITEM: WardrobeItem = WardrobeItem { name: "" };
/// This world is what no pick looks like, so it needs no button of its own.
const DEFAULT_WORLD: &str = "plain";

/// The items of one category, after a button that picks none of them.
#[component]
pub fn ItemGrid(
    category: Category,
    new_prizes: Vec<&'static Feat>,
    wanted: RwSignal<Option<&'static Feat>>,
) -> impl IntoView {
    let app = App::get();
    let button = move |item: WardrobeItem, label: String, picture: AnyView| {
        let feat = Feat::earning(item.name);
        let is_new = feat.is_some_and(|feat| new_prizes.contains(&feat));
        let is_owned = app.profile.watch(move |profile| profile.owns(item.name));
        let pressed =
            app.profile.watch(move |profile| profile.wardrobe().picks.of(category) == item.name);
        let detail = Signal::derive(move || match feat {
            Some(_) if is_new => t!(wardrobe_screen_new),
            Some(feat) if !is_owned.get() => t!(wardrobe_screen_needs_feat, feat = feat.title()),
            _ => String::new(),
        });
        let on_press = Callback::new(move |()| {
            wanted.set(feat.filter(|_| !is_owned.get_untracked()));
            app.send(ProfileIntent::Wear(category, item.name));
        });
        let class = if is_new { "marks-new" } else { "" };
        view! { <Button label class detail pressed on_press>{picture}</Button> }
    };
    let default_button = match category {
        Category::Worlds => {
            button(NO_ITEM, names::wardrobe_item(DEFAULT_WORLD), world_swatch(DEFAULT_WORLD))
        }
        Category::Dragons | Category::Foods => {
            let symbol = view! { <i aria-hidden="true"><b class="portrait">"✦"</b></i> };
            button(NO_ITEM, t!(wardrobe_screen_by_mode), symbol.into_any())
        }
    };
    let items = category.items().into_iter().enumerate();
    let buttons = items.filter(|(_, item)| item.name != DEFAULT_WORLD).map(|(index, item)| {
        let picture = match category {
            Category::Dragons => {
                view! { <Picture svg=pictures::portrait(&DRAGONS[index]) /> }.into_any()
            }
            Category::Foods => view! { <Picture svg=pictures::food(&FOODS[index]) /> }.into_any(),
            Category::Worlds => world_swatch(item.name),
        };
        button(item, names::wardrobe_item(item.name), picture)
    });
    view! {
        <h2>{heading(category)}</h2>
        <div class="item-grid" role="group" aria-label=heading(category)>
            {default_button}
            {buttons.collect_view()}
        </div>
    }
}

fn heading(category: Category) -> String {
    match category {
        Category::Dragons => t!(wardrobe_screen_dragons),
        Category::Foods => t!(wardrobe_screen_foods),
        Category::Worlds => t!(wardrobe_screen_worlds),
    }
}

fn world_swatch(world: &'static str) -> AnyView {
    view! { <i aria-hidden="true"><b class="portrait swatch" data-world=world></b></i> }.into_any()
}

//! The prizes that a game has earned.

use art::pictures;
use art::wardrobe::{Category, DRAGONS, FOODS};
use leptos::prelude::*;
use play::ProfileIntent;
use play::feats::Feat;
use words::{names, t};

use crate::app::handle::App;
use crate::widgets::{Button, Picture};

/// Shows the best new item of each category, which together make a look that can be worn.
#[component]
pub fn PrizeCard() -> impl IntoView {
    let app = App::get();
    let earned = app.game.read_untracked().earned_feats().to_vec();
    let best_of = |category| earned.iter().copied().rfind(|feat| feat.category() == category);
    let shown = Vec::from_iter(Category::ALL.into_iter().filter_map(best_of));
    let (title, reason) = match shown[..] {
        [] => return None,
        [feat] => (title(feat.category()), feat.task()),
        _ => (t!(prize_title_look), String::new()),
    };
    let count = earned.len() - shown.len();
    let note = if count > 0 { t!(prize_more, count) } else { reason };
    let figures = Vec::from_iter(shown.iter().map(|&feat| {
        view! {
            <li>
                <PrizePicture feat />
                <b>{names::wardrobe_item(feat.prize)}</b>
                " "
                <small>{feat.title()}</small>
            </li>
        }
    }));
    Some(view! {
        <section class="prize-card" aria-label=title.clone()>
            <h3>{title.clone()}</h3>
            <ul>{figures}</ul>
            <p>{note}</p>
            <WearButton feats=shown />
        </section>
    })
}

fn title(category: Category) -> String {
    match category {
        Category::Dragons => t!(prize_title_dragon),
        Category::Foods => t!(prize_title_food),
        Category::Worlds => t!(prize_title_world),
    }
}

/// It stays once it is pressed, so that focus does too.
#[component]
fn WearButton(feats: Vec<&'static Feat>) -> impl IntoView {
    let app = App::get();
    let items = Vec::from_iter(feats.iter().map(|feat| (feat.category(), feat.prize)));
    let wanted = items.clone();
    let label = app.profile.watch(move |profile| {
        let picks = &profile.wardrobe().picks;
        let is_worn = wanted.iter().all(|&(category, name)| picks.of(category) == name);
        if is_worn { t!(prize_worn) } else { t!(prize_wear) }
    });
    let on_press = Callback::new(move |()| {
        items.iter().for_each(|&(category, name)| app.send(ProfileIntent::Wear(category, name)));
    });
    view! { <Button label on_press /> }
}

/// The item of the wardrobe that `feat` earns.
#[component]
pub fn PrizePicture(feat: &'static Feat) -> impl IntoView {
    let name = feat.prize;
    let svg = match feat.category() {
        Category::Dragons => {
            DRAGONS.iter().find(|dragon| dragon.item.name == name).map(pictures::portrait)
        }
        Category::Foods => FOODS.iter().find(|food| food.item.name == name).map(pictures::food),
        Category::Worlds => None,
    };
    match svg {
        Some(svg) => view! { <Picture svg class="prize" /> }.into_any(),
        None => view! { <i class="prize" aria-hidden="true" data-world=name></i> }.into_any(),
    }
}

//! Picking a dragon, a food and a world, beside a game that shows them.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::showcase::Showcase;
use crate::browser::dom::wants_stillness;
use crate::drawing::picture;
use crate::game::Mode;
use crate::play::input::ScreenIntent;
use crate::play::profile::Theme;
use crate::ui::app::App;
use crate::ui::lifetime::keep;
use crate::ui::widgets::Button;
use crate::ui::words::{self, capitalised};
use crate::wardrobe::{DRAGONS, FOODS, Outfit, Price, Shelf, Tag};

const BEAT_MILLIS: u32 = 170;

/// A thing that is not earned yet, which the preview alone wears.
type Trial = RwSignal<Option<(Shelf, Tag)>>;

#[component]
pub fn WardrobeScreen() -> impl IntoView {
    let trial = Trial::new(None);
    view! {
        <div class="wardrobe">
            <Preview trial />
            <div>{Shelf::ALL.map(|shelf| view! { <Rack shelf trial /> }).collect_view()}</div>
        </div>
    }
}

#[component]
fn Preview(trial: Trial) -> impl IntoView {
    let app = App::get();
    let mode = app.stage.read_untracked().choice().rules.mode;
    let outfit = app.profile.watch(move |profile| {
        let mut picks = profile.wardrobe().picks.clone();
        if let Some((shelf, tag)) = trial.get() {
            picks.set(shelf, tag.name);
        }
        Outfit::new(&picks, mode)
    });
    let showcase = RwSignal::new(Showcase::new(Mode::Classic.setup()));
    if !wants_stillness() {
        keep(Interval::new(BEAT_MILLIS, move || showcase.write().advance()));
    }
    let status = app.profile.watch(move |profile| match (trial.get(), profile.settings().theme) {
        (Some((_, tag)), _) => {
            format!("{} is locked. {}", capitalised(tag.name), how_to_earn(tag.price))
        }
        (None, Theme::Lcd | Theme::Contrast) => "Your theme keeps its own colours.".into(),
        (None, _) => "Looks never change the rules.".into(),
    });
    view! {
        <section class="panel fitting" aria-label="Preview">
            <div
                data-world=move || outfit.get().world.tag.name
                inner_html=move || showcase.read().picture(outfit.get())
            ></div>
            <p role="status">{status}</p>
        </section>
    }
}

/// One shelf, which starts with leaving the choice to each mode.
#[component]
fn Rack(shelf: Shelf, trial: Trial) -> impl IntoView {
    let app = App::get();
    let item = move |tag: Tag, label: String, picture: String| {
        let is_earned =
            app.profile.watch(move |profile| profile.wardrobe().feats.afford(tag.price));
        let pressed =
            app.profile.watch(move |profile| profile.wardrobe().picks.of(shelf) == tag.name);
        let detail =
            Signal::derive(move || if is_earned.get() { String::new() } else { price(tag.price) });
        let on_press = Callback::new(move |()| {
            trial.set((!is_earned.get_untracked()).then_some((shelf, tag)));
            app.send(ScreenIntent::Wear(shelf, tag.name));
        });
        view! { <Button label picture detail pressed on_press /> }
    };
    let own = Tag { name: "", price: Price::Free };
    let own = match shelf {
        Shelf::Worlds => item(own, "Plain".into(), swatch("plain")),
        _ => item(own, "By mode".into(), r#"<b class="portrait">✦</b>"#.into()),
    };
    let tags = shelf.tags().into_iter().enumerate().filter(|(_, tag)| tag.name != "plain");
    let items = tags.map(|(place, tag)| {
        let picture = match shelf {
            Shelf::Dragons => picture::portrait(&DRAGONS[place]),
            Shelf::Foods => picture::of_food(&FOODS[place]),
            Shelf::Worlds => swatch(tag.name),
        };
        item(tag, capitalised(tag.name), picture)
    });
    let title = capitalised(shelf.noun()) + "s";
    view! {
        <h2>{title.clone()}</h2>
        <div class="rack" role="group" aria-label=title>
            {own}
            {items.collect_view()}
        </div>
    }
}

fn swatch(world: &str) -> String {
    format!(r#"<b class="portrait swatch" data-world="{world}"></b>"#)
}

fn price(price: Price) -> String {
    match price {
        Price::Free => String::new(),
        Price::Score(score) => format!("🔒 Score {score}"),
        Price::Streak(days) => format!("🔒 Streak {days}"),
        Price::Stars(stars) => format!("🔒 {stars} stars"),
    }
}

fn how_to_earn(price: Price) -> String {
    match price {
        Price::Free => String::new(),
        Price::Score(score) => format!("Score {score} in any game to earn it."),
        Price::Stars(stars) => format!("Win {stars} stars in the quest to earn it."),
        Price::Streak(days) => {
            format!("Play the daily game {} in a row to earn it.", words::count(days, "day"))
        }
    }
}

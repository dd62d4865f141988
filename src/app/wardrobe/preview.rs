use art::wardrobe::{Category, Outfit, Requirement, WardrobeItem};
use engine::Mode;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use play::profile::Theme;
use words::{names, t};

use super::autopilot_demo::AutopilotDemo;
use crate::app::handle::App;
use crate::browser::dom::prefers_reduced_motion;
use crate::widgets::Picture;
use crate::widgets::lifetime::keep;

const FRAME_MILLIS: u32 = 170;

/// A small game in the player's outfit, with `locked_item` in place of the item that is picked.
#[component]
pub fn OutfitPreview(locked_item: RwSignal<Option<(Category, WardrobeItem)>>) -> impl IntoView {
    let app = App::get();
    let mode = app.game.read_untracked().source().rules().mode;
    let outfit = app.profile.watch(move |profile| {
        let mut picks = profile.wardrobe().picks.clone();
        if let Some((category, item)) = locked_item.get() {
            picks.set(category, item.name);
        }
        Outfit::new(&picks, mode)
    });
    let demo = RwSignal::new(AutopilotDemo::new(Mode::Classic.setup()));
    if !prefers_reduced_motion() {
        keep(Interval::new(FRAME_MILLIS, move || demo.write().advance()));
    }
    let status =
        app.profile.watch(move |profile| match (locked_item.get(), profile.settings().theme) {
            (Some((_, item)), _) => how_to_earn(item),
            (None, Theme::Lcd | Theme::Contrast) => t!(wardrobe_screen_theme_colours),
            (None, Theme::Dark | Theme::Light) => t!(wardrobe_screen_rules_unchanged),
        });
    let svg = Signal::derive(move || demo.read().picture(outfit.get()));
    view! {
        <section class="panel fitting" aria-label=t!(wardrobe_screen_preview)>
            <div data-world=move || outfit.get().world.item.name>
                <Picture class="block-picture" svg />
            </div>
            <p role="status">{status}</p>
        </section>
    }
}

fn how_to_earn(locked: WardrobeItem) -> String {
    let item = names::wardrobe_item(locked.name);
    match locked.requirement {
        Requirement::Free => String::new(),
        Requirement::Score(score) => t!(wardrobe_screen_locked_by_score, item, score),
        Requirement::Streak(days) => t!(wardrobe_screen_locked_by_streak, item, days),
        Requirement::Stars(stars) => t!(wardrobe_screen_locked_by_stars, item, stars),
    }
}

use art::wardrobe::Outfit;
use engine::Mode;
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use play::feats::Feat;
use play::profile::Theme;
use play::{NavigationIntent, Screen};
use words::{list, names, t};

use super::autopilot_demo::AutopilotDemo;
use crate::app::feats::{PlayButton, done_count, progress_label};
use crate::app::handle::App;
use crate::app::screen_focus::ScreenFocus;
use crate::browser::dom::prefers_reduced_motion;
use crate::widgets::lifetime::keep;
use crate::widgets::{Button, Picture};

const FRAME_MILLIS: u32 = 170;
/// More names than this would not fit under the picture.
const MAX_NAMED_PRIZES: usize = 5;

/// A small game in the player's outfit, with the prize of the `wanted` feat tried on.
#[component]
pub fn OutfitPreview(
    new_prizes: Vec<&'static Feat>,
    wanted: RwSignal<Option<&'static Feat>>,
) -> impl IntoView {
    let app = App::get();
    let mode = app.game.read_untracked().source().rules().mode;
    let outfit = app.profile.watch(move |profile| {
        let mut picks = profile.wardrobe().picks.clone();
        if let Some(feat) = wanted.get() {
            picks.set(feat.category(), feat.prize);
        }
        Outfit::new(&picks, mode)
    });
    let demo = RwSignal::new(AutopilotDemo::new(Mode::Classic.setup()));
    if !prefers_reduced_motion() {
        keep(Interval::new(FRAME_MILLIS, move || demo.write().advance()));
    }
    let status = app.profile.watch(move |profile| match (wanted.get(), profile.settings().theme) {
        (Some(feat), _) => {
            let locked = t!(wardrobe_screen_locked, item = names::wardrobe_item(feat.prize));
            list::sentences([locked, feat.task()])
        }
        (None, _) if !new_prizes.is_empty() => news(&new_prizes),
        (None, Theme::Lcd | Theme::Contrast) => t!(wardrobe_screen_theme_colours),
        (None, Theme::Dark | Theme::Light) => t!(wardrobe_screen_rules_unchanged),
    });
    let svg = Signal::derive(move || demo.read().picture(outfit.get()));
    let link_to_feats = ScreenFocus::get().link_to(Screen::Feats);
    let next_step = move || match wanted.get() {
        Some(feat) => {
            let progress = app.profile.watch(move |profile| progress_label(feat, profile.feats()));
            view! { <b>{progress}</b> <PlayButton feat /> }.into_any()
        }
        None => view! {
            <Button
                label=app.profile.watch(done_count)
                node_ref=link_to_feats
                on_press=app.sends(NavigationIntent::Show(Screen::Feats))
            />
        }
        .into_any(),
    };
    view! {
        <section class="panel outfit-preview" aria-label=t!(wardrobe_screen_preview)>
            <div data-world=move || outfit.get().world.item.name>
                <Picture class="block-picture" svg />
            </div>
            <p role="status">{status}</p>
            <p class="next-step">{next_step}</p>
        </section>
    }
}

fn news(prizes: &[&Feat]) -> String {
    if prizes.len() > MAX_NAMED_PRIZES {
        return t!(wardrobe_screen_many_new_items, count = prizes.len());
    }
    let items = list::commas(prizes.iter().map(|feat| names::wardrobe_item(feat.prize)));
    t!(wardrobe_screen_new_items, items)
}

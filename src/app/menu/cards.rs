//! The menu's cards, one for each way to play.

use art::wardrobe::Outfit;
use engine::Mode;
use leptos::prelude::*;
use play::{NavigationIntent, PickIntent, Screen};
use words::{names, t};

use crate::app::handle::App;
use crate::app::home::{Way, WayCard};
use crate::app::screen_focus::ScreenFocus;
use crate::app::wardrobe::AutopilotDemo;
use crate::browser::page;
use crate::widgets::{Button, Picture};

const CARDS: [(Way, Screen); 5] = [
    (Way::Quest, Screen::Quest),
    (Way::Daily, Screen::Calendar),
    (Way::Versus, Screen::Versus),
    (Way::Twists, Screen::Twists),
    (Way::Online, Screen::Online),
];

#[component]
pub fn WayCards() -> impl IntoView {
    let (app, focus) = (App::get(), ScreenFocus::get());
    let is_offered = |&(_, screen): &_| screen != Screen::Online || page::rooms_script().is_some();
    let cards = CARDS.into_iter().filter(is_offered).map(|(way, screen)| {
        let on_press = app.sends(NavigationIntent::Show(screen));
        view! { <WayCard way on_press node_ref=focus.link_to(screen) /> }
    });
    view! { <div class="way-cards">{cards.collect_view()}</div> }
}

/// Each card shows a moment of a small game in its mode.
#[component]
pub fn ModeCards() -> impl IntoView {
    let app = App::get();
    let picks = app.profile.read_untracked().wardrobe().picks.clone();
    let cards = Mode::SOLO.map(|mode| {
        let svg = AutopilotDemo::new(mode.setup()).picture(Outfit::new(&picks, mode));
        view! {
            <Button
                label=names::mode(mode)
                class="card"
                name=mode.name()
                detail=summary(mode)
                on_press=app.sends(PickIntent::Mode(mode))
            >
                <Picture svg />
            </Button>
        }
    });
    view! {
        <h2>{t!(menu_modes)}</h2>
        <div class="cards">{cards.collect_view()}</div>
    }
}

fn summary(mode: Mode) -> String {
    match mode {
        Mode::Arcade => t!(menu_arcade_summary),
        Mode::Feast => t!(menu_feast_summary),
        Mode::Arena => t!(menu_arena_summary),
        Mode::Chase => t!(menu_chase_summary),
        _ => t!(menu_classic_summary),
    }
}

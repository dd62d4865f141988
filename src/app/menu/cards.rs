//! The menu's cards, one for each way to play.

use art::wardrobe::Outfit;
use engine::{Mode, Twist};
use leptos::prelude::*;
use play::{Date, Medal, NavigationIntent, PickIntent, Profile, Screen, Source};
use words::{names, t};

use super::card_pictures::{self, QuestPictures};
use crate::app::handle::App;
use crate::app::screen_focus::ScreenFocus;
use crate::app::{daily, labels};
use crate::widgets::{Button, Picture};

#[component]
pub fn Cards(today: Memo<Date>) -> impl IntoView {
    let app = App::get();
    let picks = app.profile.read_untracked().wardrobe().picks.clone();
    let outfit = |mode| Outfit::new(&picks, mode);

    let mode_cards = Mode::SOLO.map(|mode| {
        let svg = card_pictures::game(mode.setup(), outfit(mode));
        view! {
            <Button
                label=names::mode(mode)
                class="card"
                name=mode.name()
                detail=mode_summary(mode)
                on_press=app.sends(PickIntent::Choose(Source::fresh(mode.into())))
            >
                <Picture svg />
            </Button>
        }
    });
    let daily_picture =
        card_pictures::game(Mode::Classic.setup().with_apples(3), outfit(Mode::Classic));
    let versus_picture = card_pictures::matches(outfit(Mode::Versus));

    view! {
        <div class="cards">
            <ScreenCard screen=Screen::Quest detail=app.profile.watch(quest_summary)>
                <QuestPictures />
            </ScreenCard>
            {mode_cards.collect_view()}
            <Button
                label=Signal::derive(move || daily::name(today.get()))
                class="card"
                name="daily"
                detail=app.profile.watch(move |profile| daily_summary(profile, today.get()))
                on_press=app.sends(PickIntent::Today)
            >
                <Picture svg=daily_picture />
            </Button>
            <ScreenCard screen=Screen::Versus detail=mode_summary(Mode::Versus)>
                <Picture svg=versus_picture />
            </ScreenCard>
            <ScreenCard screen=Screen::Twists detail=t!(menu_twists_summary, count = Twist::all().count())>
                <Picture svg=card_pictures::twists() />
            </ScreenCard>
        </div>
    }
}

/// A card as wide as the menu, which opens another screen. Its children are its picture.
#[component]
fn ScreenCard(
    screen: Screen,
    #[prop(into)] detail: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <Button
            label=labels::screen(screen)
            class="card strip"
            name=screen.name()
            detail
            node_ref=ScreenFocus::get().link_to(screen)
            on_press=App::get().sends(NavigationIntent::Show(screen))
            children
        />
    }
}

fn mode_summary(mode: Mode) -> String {
    match mode {
        Mode::Classic => t!(menu_classic_summary),
        Mode::Arcade => t!(menu_arcade_summary),
        Mode::Feast => t!(menu_feast_summary),
        Mode::Arena => t!(menu_arena_summary),
        Mode::Chase => t!(menu_chase_summary),
        _ => t!(menu_versus_summary),
    }
}

fn quest_summary(profile: &Profile) -> String {
    t!(menu_quest_summary, stars = profile.progress().total_stars())
}

fn daily_summary(profile: &Profile, today: Date) -> String {
    let source = Source::Daily(today);
    let score = profile.records(source).top_score;
    let next = match Medal::next_after(score, source.rules()) {
        Some(medal) => {
            t!(
                menu_next_medal,
                medal = daily::medal_name(medal),
                score = medal.target(source.rules())
            )
        }
        None => daily::time_to_next(),
    };
    let medal = Medal::won_by(score, source.rules()).map_or("", Medal::emoji);
    t!(menu_daily_summary, medal, next, streak = profile.streak(today))
}

use art::pictures;
use art::wardrobe::Outfit;
use engine::Game;
use leptos::prelude::*;
use play::{Date, PickIntent, Source, daily};
use words::{list, names, t};

use super::labels::{name, streak, time_to_next};
use super::medals::Medals;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{Button, Icon, IconPicture, Picture};

/// Today's board and rules, what there is to win, and the button that plays it.
#[component]
pub fn TodaysGame(today: Date) -> impl IntoView {
    let app = App::get();
    let (source, rules) = (Source::Daily(today), daily::rules(today));
    let outfit = Outfit::new(&app.profile.read_untracked().wardrobe().picks, rules.mode);
    let svg = pictures::board(Game::new(rules, daily::seed(today)).board(), outfit);
    let (_, month, day) = today.parts();
    let twist =
        |twist| view! { <li><b>{names::twist(twist)}</b> " " {names::twist_summary(twist)}</li> };

    let best = app.profile.watch(move |profile| profile.records(source).top_score);
    let standing = move || {
        let best = Some(best.get()).filter(|&score| score > 0);
        list::details([best.map(|score| t!(daily_best, score)).unwrap_or_default(), time_to_next()])
    };

    view! {
        <section class="panel today" aria-label=t!(daily_today)>
            <i class="today-board" data-world=outfit.world.item.name>
                <Picture svg />
            </i>
            <header>
                <p class="date">{t!(daily_day, day, month)}</p>
                <h2>{name(today)}</h2>
                <p class="note">{labels::board(rules)}</p>
            </header>
            <Button
                label=t!(daily_play_today)
                class="primary"
                node_ref=ScreenFocus::get().autofocus()
                on_press=app.sends(PickIntent::Today)
            >
                <IconPicture icon=Icon::PLAY />
            </Button>
            <ul class="twist-lines">{rules.twists.iter().map(twist).collect_view()}</ul>
            {move || view! { <Medals rules score=best.get() /> }}
            <footer>
                <p class="streak">{app.profile.watch(move |profile| streak(profile, today))}</p>
                <p class="note">{standing}</p>
            </footer>
        </section>
    }
}

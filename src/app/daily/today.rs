use art::pictures;
use engine::Game;
use leptos::prelude::*;
use play::{Daily, Date, PickIntent};
use words::{list, names, t};

use super::labels::{name, time_to_next};
use super::medals::Medals;
use super::result::ResultCard;
use super::streak::StreakCard;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{Button, Icon, IconPicture, Picture, remounting};

/// Today's board and rules, what there is to win, and the button that plays it.
#[component]
pub fn TodaysGame(today: Date) -> impl IntoView {
    let app = App::get();
    let daily = Daily::on(today);
    let rules = daily.rules();
    let outfit = daily.outfit(&app.profile.read_untracked().wardrobe().picks);
    let svg = pictures::board(Game::new(rules, daily.seed()).board(), outfit);
    let (_, month, day) = today.parts();
    let twist =
        |twist| view! { <li><b>{names::twist(twist)}</b> " " {names::twist_summary(twist)}</li> };

    let best = app.profile.watch(move |profile| profile.records(daily).top_score);
    let result = app.profile.watch(move |profile| profile.result_of(daily));
    let result_or_rule = move || match result.get() {
        Some(result) => view! { <ResultCard daily result /> }.into_any(),
        None => view! { <p class="note first-try">{t!(daily_first_try_rule)}</p> }.into_any(),
    };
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
            {remounting(result_or_rule)}
            {move || view! { <Medals daily score=best.get() /> }}
            <StreakCard today />
            <footer class="note">{standing}</footer>
        </section>
    }
}

//! A boss's entrance, over the board of a level that waits for its first turn.

use art::pictures::figure;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use play::quest::Chapter;
use play::{Screen, Status};
use words::t;

use crate::app::handle::App;
use crate::widgets::lifetime::keep;
use crate::widgets::{Picture, remounting};

/// The stylesheet's animations take as long. With reduced motion, only this ends the entrance.
const ENTRANCE_MILLIS: u32 = 2_600;

/// The entrance takes no input. A key goes to the game as ever, and the start of the game ends it.
#[component]
pub fn BossEntrance() -> impl IntoView {
    let app = App::get();
    let waiting_level = app.watch_steady(move |state| {
        let is_on_board = app.navigation.read().screen() == Screen::Board;
        let run = state.live_run().filter(|run| is_on_board && run.status() == Status::Ready)?;
        run.source().quest_number()
    });
    remounting(move || {
        let chapter = waiting_level.get().and_then(Chapter::ending_with);
        chapter.map(|chapter| view! { <Entrance chapter /> }).into_any()
    })
}

/// Screen readers have the boss's name from the level's card and from the narration.
#[component]
fn Entrance(chapter: &'static Chapter) -> impl IntoView {
    let is_over = RwSignal::new(false);
    keep(Timeout::new(ENTRANCE_MILLIS, move || _ = is_over.try_set(true)));
    let figures = chapter.bosses.iter().map(|boss| view! { <Picture svg=figure(boss) /> });
    view! {
        <div class="entrance" data-scene=chapter.world hidden=move || is_over.get() aria-hidden="true">
            <div style=chapter.bosses[0].style()>
                <span class="bosses">{figures.collect_view()}</span>
                <p>
                    <small>{t!(boss_label)}</small>
                    <b>{chapter.boss_names()}</b>
                    <q>{chapter.taunt()}</q>
                </p>
            </div>
        </div>
    }
}

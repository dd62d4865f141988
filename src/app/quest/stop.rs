//! One level on the map, with its stars and whoever stands there.

use art::pictures::figure;
use leptos::prelude::*;
use play::quest::{Chapter, MAX_STARS, QuestLevel, QuestProgress};
use play::{PickIntent, Source};
use words::{list, t};

use crate::app::handle::App;
use crate::app::level::stars;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{Memo, Picture, Show, handler};

#[component]
pub fn Stop(number: usize, progress: Memo<QuestProgress>, next: Memo<usize>) -> impl IntoView {
    let app = App::get();
    let is_next = move || next.get() == number;
    let is_won = move || progress.read().is_won(number);
    let rating = move || match progress.read().stars(number) {
        Some(0) => t!(quest_map_skipped),
        count => stars(count.unwrap_or(0)),
    };
    let bosses = Chapter::ending_with(number).map(|chapter| {
        let figures = chapter.bosses.iter().map(|boss| view! { <Picture svg=figure(boss) /> });
        let mood = move || is_won().then_some("dazed");
        view! { <span class="bosses" data-mood=mood>{figures.collect_view()}</span> }
    });
    let has_focus_first = next.get_untracked() == number;
    let node_ref = if has_focus_first { ScreenFocus::get().autofocus() } else { NodeRef::new() };
    view! {
        {bosses}
        <button
            type="button"
            class:won=is_won
            aria-label=move || description(number, &progress.read())
            aria-current=move || is_next().then_some("step")
            disabled=move || !progress.read().is_open(number)
            node_ref=node_ref
            on:click=handler(move |_| play_level(app, number))
        >
            <b>{number}</b>
            <small>{rating}</small>
            <span>{level_title(number)}</span>
        </button>
        <Show when=is_next>
            <Picture class="traveller" svg=figure(app.level_outfit().dragon) />
        </Show>
    }
}

/// Says all that the map shows of a level.
fn description(number: usize, progress: &QuestProgress) -> String {
    let name = t!(quest_map_level, number, title = level_title(number));
    let boss = Chapter::ending_with(number).map(|it| t!(quest_map_boss, names = it.boss_names()));
    let standing = match progress.stars(number) {
        Some(0) => t!(quest_map_skipped),
        Some(count) => t!(level_stars_earned, count, total = MAX_STARS),
        None if progress.is_open(number) => t!(quest_map_not_won),
        None => t!(quest_map_locked),
    };
    list::commas([name].into_iter().chain(boss).chain([standing]))
}

pub fn level_title(number: usize) -> String {
    QuestLevel::numbered(number).map(QuestLevel::title).unwrap_or_default()
}

pub fn play_level(app: App, number: usize) {
    if let Some(source) = Source::quest(number) {
        app.send(PickIntent::Choose(source));
    }
}

use leptos::prelude::*;
use play::quest::{CHAPTERS, Chapter, MAX_STARS, QuestLevel, QuestProgress};
use play::{PickIntent, Profile, ProfileIntent, Source};
use words::{names, t};

use crate::app::ending::PrizePicture;
use crate::app::handle::App;
use crate::app::level::stars;
use crate::app::pictures::starting_board;
use crate::app::screen_focus::ScreenFocus;
use crate::widgets::{Button, Memo, Picture};

#[component]
pub fn QuestScreen() -> impl IntoView {
    let progress = App::get().profile.watch(Profile::progress);
    let chapters = CHAPTERS.iter().enumerate().map(|(index, chapter)| {
        let first_number = index * chapter.levels.len() + 1;
        view! { <ChapterSection chapter first_number progress /> }
    });
    view! {
        <NextLevel progress />
        {chapters.collect_view()}
    }
}

/// The buttons for the next level, and the item that more stars would earn.
#[component]
fn NextLevel(progress: Memo<QuestProgress>) -> impl IntoView {
    let app = App::get();
    let next = Memo::new(move |_| progress.read().next_level());
    let is_passed = Signal::derive(move || progress.read().stars(next.get()).is_some());
    let total_stars = move || progress.read().total_stars();
    let next_reward = move || {
        let feat = app.profile.read().next_star_prize()?;
        let stars = feat.target;
        let words = t!(quest_map_next_reward, item = names::wardrobe_item(feat.prize), stars);
        Some(view! {
            <span class="reward" role="img" aria-label=words.clone() title=words>
                <PrizePicture feat />
                <b>{t!(quest_map_reward_stars, stars)}</b>
            </span>
        })
    };
    let label = move || t!(quest_map_play, number = next.get(), title = level_title(next.get()));
    let skip = Callback::new(move |()| app.send(ProfileIntent::SkipLevel(next.get_untracked())));
    view! {
        <section class="panel hero">
            <div class="row">
                <Button
                    label=Signal::derive(label)
                    class="primary"
                    node_ref=ScreenFocus::get().autofocus()
                    on_press=Callback::new(move |()| play_level(app, next.get_untracked()))
                />
                <Button label=t!(quest_map_skip) disabled=is_passed on_press=skip />
            </div>
            <p class="star-total"><b>{move || star_count(total_stars(), QuestLevel::all().count())}</b> {next_reward}</p>
        </section>
    }
}

#[component]
fn ChapterSection(
    chapter: &'static Chapter,
    first_number: usize,
    progress: Memo<QuestProgress>,
) -> impl IntoView {
    let name = chapter.name();
    let numbers = move || first_number..first_number + chapter.levels.len();
    let earned =
        move || numbers().filter_map(|number| progress.read().stars(number)).map(u64::from).sum();
    view! {
        <section class="world" aria-label=name.clone() data-world=chapter.world>
            <h2>{name.clone()} " " <small>{move || star_count(earned(), chapter.levels.len())}</small></h2>
            <ol>{numbers().map(|number| view! { <LevelTile number progress /> }).collect_view()}</ol>
        </section>
    }
}

#[component]
fn LevelTile(number: usize, progress: Memo<QuestProgress>) -> impl IntoView {
    let app = App::get();
    let detail = Signal::derive(move || match progress.read().stars(number) {
        Some(0) => t!(quest_map_skipped),
        Some(count) => stars(count),
        None if progress.read().is_open(number) => stars(0),
        None => t!(quest_map_locked),
    });
    let svg = Source::quest(number).map(|source| starting_board(source, app.level_outfit()));
    view! {
        <li class:next=move || progress.read().next_level() == number>
            <Button
                label=t!(quest_map_level, number, title = level_title(number))
                detail
                disabled=Signal::derive(move || !progress.read().is_open(number))
                on_press=Callback::new(move |()| play_level(app, number))
            >
                <Picture svg=svg.unwrap_or_default() />
            </Button>
        </li>
    }
}

/// The stars earned out of all that so many levels have, such as "★ 7 of 24".
fn star_count(earned: u64, levels: usize) -> String {
    t!(quest_map_stars, earned, most = levels * usize::from(MAX_STARS))
}

fn level_title(number: usize) -> String {
    QuestLevel::numbered(number).map(QuestLevel::title).unwrap_or_default()
}

fn play_level(app: App, number: usize) {
    if let Some(source) = Source::quest(number) {
        app.send(PickIntent::Choose(source));
    }
}

//! The quest's map.

use leptos::prelude::*;

use super::pictures;
use crate::play::input::Intent;
use crate::play::profile::Progress;
use crate::play::{Choice, Profile};
use crate::quest::{MOST_STARS, QuestLevel, QuestWorld, WORLDS};
use crate::ui::app::App;
use crate::ui::level::stars;
use crate::ui::widgets::Button;
use crate::ui::words::capitalised;

#[component]
pub fn QuestMap() -> impl IntoView {
    let progress = App::get().profile.watch(Profile::progress);
    let worlds = WORLDS.iter().enumerate().map(|(place, world)| {
        view! { <WorldOfLevels world first={place * world.levels.len() + 1} progress /> }
    });
    view! {
        <NextLevel progress />
        {worlds.collect_view()}
    }
}

/// Such as "★ 7 of 24".
fn tally(earned: u64, levels: usize) -> String {
    format!("★ {earned} of {}", levels * usize::from(MOST_STARS))
}

fn label(number: usize) -> String {
    let title = QuestLevel::numbered(number).map(|entry| entry.level().title.clone());
    format!("{number}. {}", title.unwrap_or_default())
}

fn play(app: App, number: usize) {
    if let Some(choice) = Choice::quest(number) {
        app.send(Intent::Choose(choice));
    }
}

/// The way on, and what more stars would earn.
#[component]
fn NextLevel(progress: Memo<Progress>) -> impl IntoView {
    let app = App::get();
    let next = Memo::new(move |_| progress.read().next_level());
    let is_behind = Signal::derive(move || progress.read().stars(next.get()).is_some());
    let total = move || progress.read().total_stars();
    let prize = move || {
        let (tag, price) = crate::wardrobe::next_for_stars(total())?;
        Some(format!(" · {} joins the wardrobe at {price}", capitalised(tag.name)))
    };
    let skip = Callback::new(move |()| app.send(Intent::SkipLevel(next.get_untracked())));
    view! {
        <section class="panel hero">
            <div class="row">
                <Button
                    label=Signal::derive(move || format!("Play {}", label(next.get())))
                    class="primary first"
                    on_press=Callback::new(move |()| play(app, next.get_untracked()))
                />
                <Button label="Skip this level" disabled=is_behind on_press=skip />
            </div>
            <p><b>{move || tally(total(), QuestLevel::all().count())}</b> {prize}</p>
        </section>
    }
}

#[component]
fn WorldOfLevels(
    world: &'static QuestWorld,
    first: usize,
    progress: Memo<Progress>,
) -> impl IntoView {
    let app = App::get();
    let outfit = app.level_outfit();
    let numbers = move || first..first + world.levels.len();
    let earned = move || numbers().filter_map(|it| progress.read().stars(it)).map(u64::from).sum();
    let tile = move |number| {
        let state = Signal::derive(move || match progress.read().stars(number) {
            Some(0) => "Skipped".into(),
            Some(count) => stars(count),
            None if progress.read().is_open(number) => stars(0),
            None => "Locked".into(),
        });
        let picture = Choice::quest(number).map(|choice| pictures::of_start(choice, outfit));
        let is_next = move || progress.read().next_level() == number;
        view! {
            <li class:next=is_next>
                <Button
                    label=label(number)
                    picture=picture.unwrap_or_default()
                    detail=state
                    disabled=Signal::derive(move || !progress.read().is_open(number))
                    on_press=Callback::new(move |()| play(app, number))
                />
            </li>
        }
    };
    view! {
        <section class="world" aria-label=world.name data-world=world.ground>
            <h2>{world.name} " " <small>{move || tally(earned(), world.levels.len())}</small></h2>
            <ol>{numbers().map(tile).collect_view()}</ol>
        </section>
    }
}

use leptos::prelude::*;

use super::app::App;
use super::daily::{self, Medals};
use super::words::{self, capitalised};
use crate::game::{Maze, Twist};
use crate::play::{Choice, Phase};

/// The lines of more twists would hide the board, so those are only named.
const MOST_EXPLAINED: usize = 3;

/// Says what is special about a game, until one with those rules has been started.
#[component]
pub fn Briefing() -> impl IntoView {
    let stage = App::get().stage;
    let choice = stage.watch(|stage| stage.choice());
    let is_ready = stage.watch(|stage| stage.phase() == Phase::Ready);
    let known = Memo::new(move |known: Option<&Option<Choice>>| match known {
        _ if !is_ready.get() => Some(choice.get()),
        known => known.copied().flatten(),
    });
    let news = Memo::new(move |_| {
        Some(choice.get()).filter(|&it| known.get() != Some(it) && is_special(it) && !it.is_level())
    });
    move || news.get().map(|choice| view! { <Card choice /> })
}

fn is_special(choice: Choice) -> bool {
    choice.date().is_some()
        || choice.rules.maze != Maze::None
        || !words::added_twists(choice.rules).is_empty()
}

#[component]
fn Card(choice: Choice) -> impl IntoView {
    let twists = words::added_twists(choice.rules);
    let is_explained = twists.len() <= MOST_EXPLAINED;
    let line = |twist: &'static Twist| {
        view! {
            <li class:explained=is_explained>
                <b>{capitalised(twist.name())}</b>
                " "
                {is_explained.then(|| twist.summary())}
            </li>
        }
    };
    let (rules, score) = (choice.rules, App::get().stage.read_untracked().top_score());
    view! {
        <div class="briefing">
            <p>
                <b>{choice.date().map(daily::name)}</b>
                {words::board(rules)}
            </p>
            <ul aria-label="Twists">{twists.into_iter().map(line).collect_view()}</ul>
            {choice.date().map(|_| view! { <Medals rules score /> })}
        </div>
    }
}

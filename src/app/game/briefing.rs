use engine::{Maze, Seats};
use leptos::prelude::*;
use play::{GameState, Run, Source, Status};
use words::t;

use super::twist_lines::twist_lines;
use crate::app::daily::Medals;
use crate::app::handle::App;
use crate::app::versus::MissingKeys;
use crate::app::{daily, labels};
use crate::widgets::Memo;

const MAX_EXPLAINED_TWISTS: usize = 3;

/// Says what is special about a game, until one with those rules has been started. It also warns
/// of a player who could not steer.
#[component]
pub fn Briefing() -> impl IntoView {
    let app = App::get();
    let source = app.watch_steady(GameState::source);
    let is_ready = app.watch_steady(|state| state.status() == Status::Ready);
    let last_started =
        Memo::new(
            move |previous: Option<&Option<Source>>| {
                if is_ready.get() { previous.copied().flatten() } else { Some(source.get()) }
            },
        );
    let to_explain = Memo::new(move |_| {
        let source = source.get();
        // Every try at a daily game is numbered on its card.
        let is_due =
            last_started.get() != Some(source) || (source.date().is_some() && is_ready.get());
        (is_due && needs_briefing(source)).then_some(source)
    });
    let waiting_seats = app.watch_steady(|state| {
        let is_waiting = matches!(state.status(), Status::Ready | Status::Paused);
        state.live_run().filter(|_| is_waiting).map_or(Seats::SOLO, Run::seats)
    });
    view! {
        <MissingKeys seats=waiting_seats />
        {move || to_explain.get().map(|source| view! { <Card source /> })}
    }
}

/// A level needs none, since it has a card of its own.
fn needs_briefing(source: Source) -> bool {
    let is_special = source.date().is_some()
        || source.rules().maze != Maze::None
        || !labels::added_twists(source.rules()).is_empty();
    is_special && !source.is_level()
}

#[component]
fn Card(source: Source) -> impl IntoView {
    let app = App::get();
    let (rules, score) = (source.rules(), app.game.read_untracked().top_score());
    let twists = twist_lines(&labels::added_twists(rules), MAX_EXPLAINED_TWISTS);
    let line = |(name, summary): (String, String)| {
        let is_explained = !summary.is_empty();
        view! { <li class:explained=is_explained><b>{name}</b> " " {summary}</li> }
    };
    view! {
        <section class="board-card briefing">
            <div>
                <p>
                    {source.date().map(|date| view! { <b>{daily::name(date)}</b> "· " })}
                    {labels::board(rules)}
                </p>
                <ul aria-label=t!(game_briefing_twists)>{twists.into_iter().map(line).collect_view()}</ul>
                {source.daily().map(|daily| view! {
                    <Medals daily score />
                    <p class="try">{app.profile.watch(move |profile| daily::next_try(profile, daily))}</p>
                })}
            </div>
        </section>
    }
}

use leptos::prelude::*;
use play::room::Problem;
use words::t;

use super::entrance::{Entrance, Waiting};
use super::handle::{Online, Stage};
use super::lobby::LobbyView;
use super::trouble::Trouble;
use crate::app::handle::App;
use crate::browser::{dom, page};
use crate::widgets::lifetime::{after_render, effect};
use crate::widgets::{Memo, remounting};

#[derive(Clone, PartialEq)]
enum Shown {
    Entrance,
    Waiting,
    Lobby,
    Trouble(Problem),
}

#[component]
pub fn OnlineScreen() -> impl IntoView {
    if page::rooms_script().is_none() {
        return view! { <p role="alert">{t!(online_not_offered)}</p> }.into_any();
    }
    let (app, online) = (App::get(), Online::get());
    let is_inside = online.watch(|_, _| true);
    let shown = Memo::new(move |_| match online.stage() {
        Stage::Outside => Shown::Entrance,
        Stage::Open if is_inside.get() => Shown::Lobby,
        Stage::Loading | Stage::AwaitingRelay | Stage::Open => Shown::Waiting,
        Stage::Failed(problem) => Shown::Trouble(problem),
    });
    // The button that had focus goes with its view.
    effect(move || {
        shown.track();
        after_render(move || {
            let screen = app.screen.try_get_untracked().flatten();
            if let Some(screen) = screen.filter(|_| !dom::has_focused_element()) {
                dom::focus_without_scrolling(&screen);
            }
        });
    });
    remounting(move || {
        let shown = shown.get();
        untrack(|| match shown {
            Shown::Entrance => view! { <Entrance /> }.into_any(),
            Shown::Waiting => view! { <Waiting /> }.into_any(),
            Shown::Lobby => view! { <LobbyView /> }.into_any(),
            Shown::Trouble(problem) => view! { <Trouble problem /> }.into_any(),
        })
    })
}

//! The Versus screen: matches that start with one press, and the rules of any other.

use art::pictures::emblems;
use art::{Svg, pictures};
use leptos::prelude::*;
use play::{NavigationIntent, PickIntent, Screen, Source};
use words::{list, t};

use super::draft::MatchDraft;
use super::rules::RulePickers;
use super::seats::SeatCards;
use crate::app::custom::GamePreview;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::browser::page;
use crate::widgets::{Button, Picture};

#[component]
pub fn VersusScreen() -> impl IntoView {
    let draft = MatchDraft::new(App::get());
    view! {
        <QuickMatches draft />
        <div class="custom match-setup">
            <DraftPreview draft />
            <div>
                <SeatCards draft />
                <RulePickers rules=draft.watch(Source::rules) on_change=draft.on_change() />
            </div>
        </div>
    }
}

#[component]
fn QuickMatches(draft: MatchDraft) -> impl IntoView {
    let outfit = draft.outfit.get_untracked().without_emoji();
    let button =
        move |label: String, detail: Signal<String>, players: usize, rivals: usize, node_ref| {
            let on_press = Callback::new(move |()| draft.start_with(players, rivals));
            let portrait = |seat| pictures::portrait(outfit.dragon_of(seat));
            let svg = Svg::from_iter((0..players + rivals).map(portrait));
            view! {
                <Button label detail class="quick" node_ref on_press>
                    <Picture svg />
                </Button>
            }
        };
    let autofocus = ScreenFocus::get().autofocus();
    let two_players_detail = draft.watch(|source| match source.rules().speed.millis() {
        Some(_) => t!(versus_two_players_detail),
        None => t!(versus_two_players_timed),
    });
    view! {
        <div class="quick-matches">
            {button(t!(versus_two_players), two_players_detail.into(), 2, 0, autofocus)}
            {button(t!(versus_one_rival), t!(versus_one_rival_detail).into(), 1, 1, NodeRef::new())}
            {button(t!(versus_three_rivals), t!(versus_three_rivals_detail).into(), 1, 3, NodeRef::new())}
            {page::rooms_script().map(|_| view! { <OnlineButton /> })}
        </div>
    }
}

#[component]
fn OnlineButton() -> impl IntoView {
    view! {
        <Button
            label=labels::screen(Screen::Online)
            detail=t!(versus_online_detail)
            class="quick"
            node_ref=ScreenFocus::get().link_to(Screen::Online)
            on_press=App::get().sends(NavigationIntent::Show(Screen::Online))
        >
            <Picture svg=emblems::online() />
        </Button>
    }
}

#[component]
fn DraftPreview(draft: MatchDraft) -> impl IntoView {
    let app = App::get();
    let summary = |source: Source| {
        list::details([labels::seats(source.seats()), labels::rules(source.rules())])
    };
    view! {
        <div class="preview panel">
            <GamePreview
                source=draft.source
                outfit=draft.outfit
                summary=draft.watch(summary)
                share_label=t!(versus_share_rules)
                on_play=Callback::new(move |source| app.send(PickIntent::Start(source)))
            />
        </div>
    }
}

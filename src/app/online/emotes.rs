//! Sending an emote, and showing those of the others.

use leptos::prelude::*;
use play::online::{Emote, Intent, Lobby};
use words::t;

use super::handle::{News, Online};
use super::people::name_of;
use crate::widgets::{Button, For};

/// More than this would cover the board.
const MAX_SHOWN: usize = 3;

#[component]
pub fn EmoteButtons() -> impl IntoView {
    let online = Online::get();
    let buttons = Emote::ALL.map(|emote| {
        let (emoji, label) = look_of(emote);
        view! {
            <Button label class="icon" has_tooltip=true on_press=online.sends(Intent::Emote(emote))>
                <i aria-hidden="true">{emoji}</i>
            </Button>
        }
    });
    view! { <div class="emotes" role="group" aria-label=t!(online_emotes)>{buttons.collect_view()}</div> }
}

/// The latest emotes, and any change of host.
#[component]
pub fn NewsLine() -> impl IntoView {
    let online = Online::get();
    let lines = online.watch(move |_, lobby| {
        let mut lines = Vec::new();
        for line in online.news().into_iter().rev().map(|news| line_of(news, lobby)) {
            if lines.len() < MAX_SHOWN && !lines.contains(&line) {
                lines.insert(0, line);
            }
        }
        lines
    });
    view! {
        <div class="room-news" role="log">
            <For
                each=move || lines.get()
                key=|(emoji, text): &(&str, String)| format!("{emoji}{text}")
                children=|(emoji, text)| view! { <p><i aria-hidden="true">{emoji}</i> <bdi>{text}</bdi></p> }
            />
        </div>
    }
}

fn line_of(news: News, lobby: &Lobby) -> (&'static str, String) {
    match news {
        News::Emote(id, emote) => {
            let (emoji, words) = look_of(emote);
            (emoji, t!(online_emoted, name = name_of(lobby, id), words))
        }
        News::NewHost(id) => ("👑", t!(online_new_host, name = name_of(lobby, id))),
    }
}

fn look_of(emote: Emote) -> (&'static str, String) {
    match emote {
        Emote::Wave => ("👋", t!(online_emote_wave)),
        Emote::Laugh => ("😄", t!(online_emote_laugh)),
        Emote::Wow => ("😮", t!(online_emote_wow)),
        Emote::Oops => ("🙈", t!(online_emote_oops)),
        Emote::Applause => ("👏", t!(online_emote_applause)),
        Emote::Heart => ("💚", t!(online_emote_heart)),
    }
}

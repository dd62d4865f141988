//! Sending an emote, and showing those of the others.

use leptos::prelude::*;
use play::online::{Emote, Intent};
use play::room::News;
use words::t;

use super::handle::Online;
use crate::widgets::Button;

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

pub fn news_of_emote(name: String, emote: Emote) -> News {
    let (emoji, words) = look_of(emote);
    News { emoji, text: t!(online_emoted, name, words) }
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

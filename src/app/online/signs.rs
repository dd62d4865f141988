//! What is said about a poor connection, or a player who is missing.

use leptos::prelude::*;
use play::online::Intent;
use play::room::Sign;
use words::t;

use super::handle::Online;
use super::rules::with_rules;
use crate::widgets::{Button, Icon, IconPicture, Show};

const WEAK_SIGNAL: Icon = Icon::new("M4 20v-3m5.5 3v-7m5.5 7v0m5.5 0v0M19 4v6m0 4v0");

/// Shows beside the board while the connection is poor or lost, or a rival steers for someone.
#[component]
pub fn RoomSign() -> impl IntoView {
    let sign = Online::get().watch(Sign::of);
    let line = |Sign { text, is_about_connection }| {
        view! {
            <p class="room-sign" class:is-warning=is_about_connection>
                {is_about_connection.then(|| view! { <IconPicture icon=WEAK_SIGNAL /> " " })}
                <span>{text}</span>
            </p>
        }
    };
    view! { <div role="status">{move || sign.get().map(line)}</div> }
}

/// Suggests a slower speed for the next match, which the host can take with one press.
#[component]
pub fn SpeedAdvice() -> impl IntoView {
    let online = Online::get();
    let is_host = online.watch(|room, _| room.is_host());
    let slower = online.watch(|room, lobby| {
        let mut setup = *lobby.settings().rules();
        setup.speed = room.suggested_speed()?;
        with_rules(lobby.settings(), setup).ok()
    });
    let slow_down = Callback::new(move |()| {
        slower.get_untracked().into_iter().for_each(|it| online.send(Intent::SetSettings(it)));
    });
    view! {
        <Show when=move || slower.read().is_some()>
            <div class="row speed-advice">
                <p role="status"><IconPicture icon=WEAK_SIGNAL /> <span>{t!(online_speed_advice)}</span></p>
                <Show when=move || is_host.get()>
                    <Button label=t!(online_slow_down) on_press=slow_down>
                        <IconPicture icon=Icon::TURTLE />
                    </Button>
                </Show>
            </div>
        </Show>
    }
}

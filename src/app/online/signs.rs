//! What is said about a poor connection.

use leptos::prelude::*;
use play::online::{Intent, Lobby, Presence, Room, Status};
use words::t;

use super::handle::Online;
use super::rules::with_rules;
use crate::widgets::{Button, Icon, IconPicture, Show};

const WEAK_SIGNAL: Icon = Icon::new("M4 20v-3m5.5 3v-7m5.5 7v0m5.5 0v0M19 4v6m0 4v0");

/// Shows over the board while the connection is poor or lost.
#[component]
pub fn ConnectionSign() -> impl IntoView {
    let text = Online::get().watch(sign);
    view! {
        <div role="status">
            <Show when=move || text.read().is_some()>
                <p class="connection-sign"><IconPicture icon=WEAK_SIGNAL /> <span>{text}</span></p>
            </Show>
        </div>
    }
}

fn sign(room: &Room, lobby: &Lobby) -> Option<String> {
    let present = lobby.members().iter().filter(|member| member.presence == Presence::Here);
    let is_poor = present.filter_map(|member| room.connection_to(member.id)).any(|it| it.is_poor);
    match room.status() {
        Status::Reconnecting => Some(t!(online_reconnecting)),
        _ => is_poor.then(|| t!(online_poor)),
    }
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

//! The room between matches.

use leptos::prelude::*;
use play::RoomIntent;
use play::online::{Intent, Lobby, Room, Status};
use words::t;

use super::emotes::EmoteButtons;
use super::handle::Online;
use super::invitation::Invitation;
use super::news::NewsLine;
use super::people::People;
use super::rules::{RivalChoice, RoomRules};
use super::signs::SpeedAdvice;
use crate::app::friends::NameField;
use crate::app::handle::App;
use crate::widgets::{Button, Icon, IconPicture, Show};

const LOCK: Icon = Icon::new("M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4");

#[component]
pub fn LobbyView() -> impl IntoView {
    let online = Online::get();
    let is_host = online.watch(|room, _| room.is_host());
    let is_locked = online.watch(|_, lobby| lobby.is_locked());
    let toggle_lock =
        Callback::new(move |()| online.send(Intent::SetLocked(!is_locked.get_untracked())));
    view! {
        <div class="lobby">
            <div>
                <Invitation />
                <People />
                <Show when=move || is_host.get()>
                    <RivalChoice />
                </Show>
            </div>
            <div class="lobby-rules">
                <RoomRules />
                <NameField note=t!(online_name_advice) />
                <div class="row">
                    <Show when=move || is_host.get()>
                        <Button label=t!(online_lock) pressed=is_locked on_press=toggle_lock>
                            <IconPicture icon=LOCK />
                        </Button>
                    </Show>
                    <Button label=t!(online_leave) on_press=Callback::new(move |()| online.leave()) />
                </div>
            </div>
        </div>
        <StartBar />
    }
}

/// Stays in sight, with what the room is waiting for and the button that gets it going.
#[component]
fn StartBar() -> impl IntoView {
    let (app, online) = (App::get(), Online::get());
    let is_host = online.watch(|room, _| room.is_host());
    let is_playing = online.watch(|room, _| room.running_match().is_some());
    let cannot_start = online.watch(|room, _| !room.can_start());
    view! {
        <div class="panel start-bar">
            <NewsLine />
            <p role="status">{online.watch(status_line)}</p>
            <SpeedAdvice />
            <EmoteButtons />
            <Show when=move || is_playing.get() && is_host.get()>
                <Button label=t!(online_stop) on_press=online.sends(Intent::Stop) />
            </Show>
            <Show when=move || is_playing.get()>
                <Button label=t!(online_to_match) class="primary" on_press=app.sends(RoomIntent::ShowMatch) />
            </Show>
            <Show when=move || is_host.get() && !is_playing.get()>
                <Button label=t!(game_start) class="primary" disabled=cannot_start on_press=online.sends(Intent::Start)>
                    <IconPicture icon=Icon::PLAY />
                </Button>
            </Show>
        </div>
    }
}

fn status_line(room: &Room, lobby: &Lobby) -> String {
    match room.is_host() {
        _ if room.status() == Status::Reconnecting => t!(online_reconnecting),
        _ if room.running_match().is_some() => t!(online_match_is_on),
        true if lobby.has_enough_snakes() => t!(online_can_start),
        true => t!(online_needs_players),
        false => t!(online_waiting_for_host),
    }
}

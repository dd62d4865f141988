//! The dialog at the end of an online match.

use leptos::prelude::*;
use play::online::{Intent, Lobby, Room};
use play::room::name_of;
use play::{NavigationIntent, Screen, Status, Verdict};
use words::t;

use super::emotes::EmoteButtons;
use super::handle::Online;
use super::news::NewsLine;
use super::signs::SpeedAdvice;
use crate::app::ending::EndFrame;
use crate::app::handle::App;
use crate::app::sharing::{ShareRun, Sharing, SharingStatus};
use crate::app::versus::Standings;
use crate::widgets::{Button, Icon, IconPicture};

#[component]
pub fn RoomDialog() -> impl IntoView {
    let (app, online, sharing) = (App::get(), Online::get(), Sharing::default());
    let state = app.game.read_untracked();
    let Verdict { winner, headline, reason } = state.verdict()?;
    let has_confetti = state.status() == Status::Won;
    Some(view! {
        <EndFrame title=headline class="match" has_confetti>
            <p>{reason}</p>
            <Standings winner />
            <RunningScore />
            <p class="fine-print" role="status">{online.watch(rematch_line)}</p>
            <SpeedAdvice />
            <div class="row actions">
                <RematchButton />
                <Button label=t!(online_to_room) on_press=app.sends(NavigationIntent::Show(Screen::Online))>
                    <IconPicture icon=Icon::SLIDERS />
                </Button>
                <ShareRun sharing />
                <Button label=t!(ending_leave) on_press=Callback::new(move |()| online.leave())>
                    <IconPicture icon=Icon::CLOSE />
                </Button>
            </div>
            <SharingStatus sharing />
            <div class="room-chatter">
                <EmoteButtons />
                <NewsLine />
            </div>
        </EndFrame>
    })
}

/// The host's press starts the next match, as do those of all its players if the host only watches.
#[component]
pub fn RematchButton() -> impl IntoView {
    view! {
        <Button label=t!(game_play_again) class="primary" on_press=Online::get().sends(Intent::Rematch)>
            <IconPicture icon=Icon::RESTART />
        </Button>
    }
}

/// The matches that each person has won in this room, and those that rivals have.
#[component]
fn RunningScore() -> impl IntoView {
    let scores = Online::get().watch(|_, lobby| {
        let people = lobby.members().iter().map(|it| (name_of(&it.profile, it.number), it.wins));
        let rivals = Some(lobby.rival_wins()).filter(|&wins| wins > 0);
        Vec::from_iter(people.chain(rivals.map(|wins| (t!(versus_rivals), wins))))
    });
    let item = |(name, wins): (String, u32)| {
        view! { <li><bdi translate="no">{name}</bdi> " " <IconPicture icon=Icon::TROPHY /> <b>{wins}</b></li> }
    };
    view! {
        <div class="room-score">
            <p class="fine-print">{t!(online_wins)}</p>
            <ul>{move || scores.get().into_iter().map(item).collect_view()}</ul>
        </div>
    }
}

fn rematch_line(room: &Room, lobby: &Lobby) -> String {
    let ready = lobby.members().iter().filter(|member| member.wants_rematch).count();
    match lobby.member(room.me()) {
        _ if !lobby.has_enough_snakes() => t!(online_too_few),
        Some(me) if me.wants_rematch => t!(online_waiting_for_others),
        _ if ready > 0 => t!(online_others_ready, count = ready),
        _ => String::new(),
    }
}

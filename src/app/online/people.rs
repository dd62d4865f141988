//! Who is in the room, with their dragons and their wins.

use art::pictures;
use art::wardrobe::{Dragon, SeatedDragons};
use engine::Seats;
use leptos::prelude::*;
use play::online::{Intent, Lobby, Member, MemberId, Presence, Profile, Room};
use play::room::name_of;
use words::{list, names, t};

use super::handle::Online;
use crate::widgets::{Button, For, Icon, IconPicture, Memo, Picture, Show, remounting};

#[component]
pub fn People() -> impl IntoView {
    let online = Online::get();
    let ids = online.watch(|_, lobby| Vec::from_iter(lobby.members().iter().map(|it| it.id)));
    let free_seats =
        online.watch(|room, lobby| Vec::from_iter(seated(room, lobby).len()..Seats::MAX));
    let rival_wins = online.watch(|_, lobby| lobby.rival_wins());
    view! {
        <ul class="people" aria-label=t!(online_people)>
            {remounting(move || Vec::from_iter(ids.get().into_iter().map(|id| view! { <Person id /> })).into_any())}
            <For
                each=move || free_seats.get()
                key=|seat: &usize| seat.to_string()
                children=|seat| view! { <FreeSeat seat /> }
            />
        </ul>
        <Show when=move || rival_wins.get() != 0>
            <p class="fine-print">{move || t!(online_rival_wins, count = rival_wins.get())}</p>
        </Show>
    }
}

#[component]
fn Person(id: MemberId) -> impl IntoView {
    let online = Online::get();
    let name = online.watch(move |_, lobby| {
        lobby.member(id).map(|it| name_of(&it.profile, it.number)).unwrap_or_default()
    });
    let dragon =
        online.watch(move |room, lobby| lobby.member(id).map(|it| dragon_of(room, lobby, it)));
    let detail =
        online.watch(move |room, lobby| lobby.member(id).map(|it| describe(room, lobby, it)));
    let wins = online.watch(move |_, lobby| lobby.member(id).map_or(0, |member| member.wins));
    let is_me = online.watch(move |room, _| room.me() == id);
    let is_playing = online.watch(move |room, lobby| seat_of(room, lobby, id).is_some());
    let can_remove = online.watch(move |room, _| room.is_host() && room.me() != id);
    view! {
        <li class="player" class:is-me=is_me class:is-watching=move || !is_playing.get()>
            <Face dragon />
            <p><b><bdi translate="no">{name}</bdi></b> " " <small>{detail}</small></p>
            <p class="room-wins">
                <IconPicture icon=Icon::TROPHY />
                <span class="spoken">{t!(online_wins)}</span>
                <b>{wins}</b>
            </p>
            <Show when=move || can_remove.get()>
                <Button
                    label=Signal::derive(move || t!(online_remove, name = name.get()))
                    class="square"
                    has_tooltip=true
                    on_press=online.sends(Intent::Remove(id))
                >
                    <IconPicture icon=Icon::CLOSE />
                </Button>
            </Show>
        </li>
    }
}

/// A seat that no person has. A rival takes it if the host has asked for enough of them.
#[component]
fn FreeSeat(seat: usize) -> impl IntoView {
    let online = Online::get();
    let skill = online.watch(move |room, lobby| {
        let settings = room.running_match().map_or(lobby.settings(), |it| it.lineup().settings);
        (seat < seated(room, lobby).len() + settings.rivals()).then_some(settings.skill())
    });
    let dragon = online.watch(move |room, lobby| Some(dragons_of_seats(room, lobby).of(seat)));
    view! {
        <li class="free-seat" class:is-empty=move || skill.get().is_none()>
            <Face dragon />
            <p>
                <b>{move || if skill.get().is_some() { t!(versus_seat_rival) } else { t!(online_free_seat) }}</b>
                " "
                <small>{move || skill.get().map(names::skill)}</small>
            </p>
        </li>
    }
}

#[component]
fn Face(dragon: Memo<Option<&'static Dragon>>) -> impl IntoView {
    move || {
        dragon.get().map(|dragon| {
            view! { <Picture class="face" svg=pictures::portrait(dragon) attr:style=dragon.style() /> }
        })
    }
}

/// Who has each seat in the match that is on, or else in the next.
fn seated<'a>(room: &'a Room, lobby: &'a Lobby) -> Vec<(MemberId, &'a Profile)> {
    match room.running_match() {
        Some(session) => session.lineup().players.iter().map(|it| (it.id, &it.profile)).collect(),
        None => lobby.next_players().map(|it| (it.id, &it.profile)).collect(),
    }
}

fn seat_of(room: &Room, lobby: &Lobby, id: MemberId) -> Option<usize> {
    seated(room, lobby).iter().position(|(player, _)| *player == id)
}

fn dragons_of_seats(room: &Room, lobby: &Lobby) -> SeatedDragons {
    SeatedDragons::new(seated(room, lobby).into_iter().map(|(_, profile)| profile.dragon.as_str()))
}

/// The dragon that they will play, which is not the one they picked if another seat has that.
fn dragon_of(room: &Room, lobby: &Lobby, member: &Member) -> &'static Dragon {
    match seat_of(room, lobby, member.id) {
        Some(seat) => dragons_of_seats(room, lobby).of(seat),
        None => SeatedDragons::new([member.profile.dragon.as_str()].into_iter()).of(0),
    }
}

fn describe(room: &Room, lobby: &Lobby, member: &Member) -> String {
    let has_seat = seat_of(room, lobby, member.id).is_some();
    let state = match member.presence {
        Presence::Gone => Some(t!(online_is_gone)),
        Presence::Away => Some(t!(online_is_away)),
        Presence::Here if !has_seat => Some(t!(online_is_watching)),
        Presence::Here => member.wants_rematch.then(|| t!(online_is_ready)),
    };
    let is_poor = room.has_poor_connection(member.id);
    let details = [
        (room.me() == member.id).then(|| t!(online_is_you)),
        (room.host() == Some(member.id)).then(|| t!(online_is_host)),
        state,
        (is_poor && member.presence == Presence::Here).then(|| t!(online_poor)),
    ];
    list::details(details.into_iter().flatten())
}

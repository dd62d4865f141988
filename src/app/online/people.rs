//! Who is in the room, with their dragons and their wins.

use art::pictures;
use art::wardrobe::{Dragon, SeatedDragons};
use engine::Seats;
use leptos::prelude::*;
use play::online::{Intent, Lobby, Member, MemberId, Presence, Room};
use words::{list, names, t};

use super::handle::Online;
use crate::widgets::{Button, For, Icon, IconPicture, Memo, Picture, Show, remounting};

#[component]
pub fn People() -> impl IntoView {
    let online = Online::get();
    let ids = online.watch(|_, lobby| Vec::from_iter(lobby.members().iter().map(|it| it.id)));
    let free_seats =
        online.watch(|_, lobby| Vec::from_iter(lobby.next_players().count()..Seats::MAX));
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
    let name = online.watch(move |_, lobby| name_of(lobby, id));
    let dragon = online.watch(move |_, lobby| lobby.member(id).map(|it| dragon_of(lobby, it)));
    let detail =
        online.watch(move |room, lobby| lobby.member(id).map(|it| describe(room, lobby, it)));
    let wins = online.watch(move |_, lobby| lobby.member(id).map_or(0, |member| member.wins));
    let is_me = online.watch(move |room, _| room.me() == id);
    let is_playing = online.watch(move |_, lobby| lobby.next_players().any(|it| it.id == id));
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
    let skill = online.watch(move |_, lobby| {
        let settings = lobby.settings();
        (seat < lobby.next_players().count() + settings.rivals()).then_some(settings.skill())
    });
    let dragon = online.watch(move |_, lobby| Some(dragons_of_seats(lobby).of(seat)));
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

/// Someone who gave no name is known by their place in the room.
pub fn name_of(lobby: &Lobby, id: MemberId) -> String {
    let place = lobby.members().iter().position(|member| member.id == id).unwrap_or_default();
    match lobby.member(id).map_or("", |member| member.profile.name.as_str()) {
        "" => t!(seat_player, number = place + 1),
        name => name.into(),
    }
}

fn dragons_of_seats(lobby: &Lobby) -> SeatedDragons {
    SeatedDragons::new(lobby.next_players().map(|player| player.profile.dragon.as_str()))
}

/// The dragon that they will play, which is not the one they picked if another seat has that.
fn dragon_of(lobby: &Lobby, member: &Member) -> &'static Dragon {
    match lobby.next_players().position(|player| player.id == member.id) {
        Some(seat) => dragons_of_seats(lobby).of(seat),
        None => SeatedDragons::new([member.profile.dragon.as_str()].into_iter()).of(0),
    }
}

fn describe(room: &Room, lobby: &Lobby, member: &Member) -> String {
    let has_seat = lobby.next_players().any(|player| player.id == member.id);
    let state = match member.presence {
        Presence::Gone => Some(t!(online_is_gone)),
        Presence::Away => Some(t!(online_is_away)),
        Presence::Here if !has_seat => Some(t!(online_is_watching)),
        Presence::Here => member.wants_rematch.then(|| t!(online_is_ready)),
    };
    let is_poor = room.connection_to(member.id).is_some_and(|connection| connection.is_poor);
    let details = [
        (room.me() == member.id).then(|| t!(online_is_you)),
        (room.host() == Some(member.id)).then(|| t!(online_is_host)),
        state,
        (is_poor && member.presence == Presence::Here).then(|| t!(online_poor)),
    ];
    list::details(details.into_iter().flatten())
}

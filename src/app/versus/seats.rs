//! The seats of the Versus screen: who has each, and with which keys.

use engine::{Seats, Skill};
use leptos::prelude::*;
use play::ProfileIntent;
use play::input::WAYS;
use play::profile::Settings;
use play::versus::SeatNames;
use words::{names, t};

use super::badge::Badge;
use super::draft::MatchDraft;
use super::missing_keys::MissingKeys;
use crate::app::handle::App;
use crate::app::settings::{KeyButton, KeyConflict};
use crate::widgets::{Picker, Show};

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Human,
    Rival,
    Nobody,
}

impl Occupant {
    const ALL: [Self; 3] = [Self::Human, Self::Rival, Self::Nobody];

    fn label(self) -> String {
        match self {
            Self::Human => t!(versus_seat_human),
            Self::Rival => t!(versus_seat_rival),
            Self::Nobody => t!(versus_seat_empty),
        }
    }

    fn of(seat: usize, seats: Seats) -> Self {
        match seat {
            _ if seat >= seats.count() => Self::Nobody,
            _ if seats.is_rival(seat) => Self::Rival,
            _ => Self::Human,
        }
    }

    /// The numbers of players and rivals once this occupant has `seat`. People always come first,
    /// and empty seats last.
    fn counts_after_taking(self, seat: usize, seats: Seats) -> (usize, usize) {
        let (players, count) = match self {
            Self::Human => (seats.players().max(seat + 1), seats.count().max(seat + 1)),
            Self::Rival => (seats.players().min(seat), seats.count().max(seat + 1)),
            Self::Nobody => (seats.players().min(seat), seats.count().min(seat)),
        };
        (players, count - players)
    }
}

#[component]
pub fn SeatCards(draft: MatchDraft) -> impl IntoView {
    let app = App::get();
    let seats = draft.watch(|source| source.seats());
    let pick_skill = Callback::new(move |skill| {
        draft.set_seats(seats.get_untracked().players(), seats.get_untracked().rivals(), skill);
    });
    let players = draft.watch(|source| source.seats().players());
    let gamepad_picker = move || {
        let options = Vec::from_iter((0..players.get()).map(|seat| (seat_label(seat), seat)));
        let chosen =
            app.profile.watch(move |profile| profile.settings().seat_of_pad(0, players.get()));
        let on_pick = Callback::new(move |seat| app.send(ProfileIntent::SeatFirstPad(seat)));
        (options.len() > 1).then(|| {
            view! {
                <h2>{t!(versus_first_gamepad)}</h2>
                <Picker label=t!(versus_first_gamepad) options chosen on_pick />
            }
        })
    };

    view! {
        <h2>{t!(versus_seats)}</h2>
        <div class="seats">
            {(0..Seats::MAX).map(|seat| view! { <SeatCard draft seat /> }).collect_view()}
        </div>
        <MissingKeys seats />
        <KeyConflict />
        <Show when=move || seats.get().rivals() != 0>
            <h2>{t!(versus_rivals)}</h2>
            <Picker
                label=t!(versus_skill)
                options=Skill::ALL.map(|skill| (names::skill(skill), skill)).into()
                chosen=draft.watch(|source| source.seats().skill())
                on_pick=pick_skill
            />
        </Show>
        {gamepad_picker}
    }
}

#[component]
fn SeatCard(draft: MatchDraft, seat: usize) -> impl IntoView {
    let app = App::get();
    let occupant = draft.watch(move |source| Occupant::of(seat, source.seats()));
    let name = draft.watch(move |source| match occupant.get() {
        Occupant::Nobody => seat_label(seat),
        _ => SeatNames::at_this_device(source.seats()).of(seat),
    });
    let on_pick = Callback::new(move |occupant: Occupant| {
        let seats = draft.source.get_untracked().seats();
        let (players, rivals) = occupant.counts_after_taking(seat, seats);
        draft.set_seats(players, rivals, seats.skill());
    });
    // The first seat is always a person's, and the second is never empty.
    let options = Vec::from_iter(
        Occupant::ALL.into_iter().take(seat + 1).map(|occupant| (occupant.label(), occupant)),
    );
    let keys = move || {
        let key = |direction| {
            let index = app.profile.read_untracked().settings().bindings.slot_of(seat, direction);
            view! {
                <div
                    role="group"
                    aria-label=names::direction(direction)
                    style=format!("grid-area:{}", direction.name())
                >
                    {index.map(|index| view! { <KeyButton index /> })}
                </div>
            }
        };
        WAYS.map(key).collect_view()
    };
    let devices = move || {
        app.profile
            .watch(move |profile| devices_of(seat, draft.source.get().seats(), profile.settings()))
    };

    view! {
        <div class="seat panel" class:empty=move || occupant.get() == Occupant::Nobody>
            <Badge seat outfit=draft.outfit class="seat-heading">
                <b>{name}</b>
                <Picker label=seat_label(seat) options chosen=occupant on_pick />
            </Badge>
            <Show when=move || occupant.get() == Occupant::Human>
                <div class="seat-keys" role="group" aria-label=t!(versus_seat_keys, number = seat + 1)>
                    {keys()}
                    <small>{devices()}</small>
                </div>
            </Show>
        </div>
    }
}

/// The ways to steer a player's seat besides its keys.
fn devices_of(seat: usize, seats: Seats, settings: &Settings) -> String {
    match settings.pad_of_seat(seat, seats.players()) {
        Some(pad) => t!(match_devices, gamepad = pad + 1),
        // A lone player also has the keys of the second seat.
        None => t!(match_devices_only_player, keys = settings.bindings.keys_of_seat(1)),
    }
}

fn seat_label(seat: usize) -> String {
    t!(versus_seat, number = seat + 1)
}

//! The seats of the Versus screen: who has each, and with which keys.

use leptos::prelude::*;

use super::keys::{KeyButton, KeyConflict};
use super::versus::Lineup;
use crate::game::{Seats, Skill};
use crate::play::Names;
use crate::play::input::ScreenIntent;
use crate::ui::app::App;
use crate::ui::versus::{Badge, WAYS, devices_of};
use crate::ui::widgets::Picker;

#[derive(Clone, Copy, PartialEq)]
enum Sitter {
    Person,
    Rival,
    Nobody,
}

const SITTERS: [(&str, Sitter); 3] =
    [("person", Sitter::Person), ("rival", Sitter::Rival), ("empty", Sitter::Nobody)];
const SEAT_NAMES: [&str; Seats::MOST] = ["Seat 1", "Seat 2", "Seat 3", "Seat 4"];

impl Sitter {
    fn of(seat: usize, seats: Seats) -> Self {
        match seat {
            _ if seat >= seats.count() => Self::Nobody,
            _ if seats.is_rival(seat) => Self::Rival,
            _ => Self::Person,
        }
    }

    /// The players and the rivals once it has `seat`. People come first, and empty seats last.
    fn taking(self, seat: usize, seats: Seats) -> (usize, usize) {
        let (players, count) = match self {
            Self::Person => (seats.players().max(seat + 1), seats.count().max(seat + 1)),
            Self::Rival => (seats.players().min(seat), seats.count().max(seat + 1)),
            Self::Nobody => (seats.players().min(seat), seats.count().min(seat)),
        };
        (players, count - players)
    }
}

#[component]
pub fn SeatCards(lineup: Lineup) -> impl IntoView {
    let app = App::get();
    let seats = lineup.watch(|choice| choice.seats);
    let pick_skill = Callback::new(move |skill| {
        lineup.seat(seats.get_untracked().players(), seats.get_untracked().rivals(), skill);
    });
    let players = lineup.watch(|choice| choice.seats.players());
    let pad_picker = move || {
        let options = Vec::from_iter(SEAT_NAMES.into_iter().zip(0..players.get()));
        let chosen = app.profile.watch(move |it| it.settings().seat_of_pad(0, players.get()));
        let on_pick = Callback::new(move |seat| app.send(ScreenIntent::SeatFirstPad(seat)));
        (options.len() > 1).then(|| {
            view! {
                <h2>"First gamepad"</h2>
                <Picker label="First gamepad" options chosen on_pick />
            }
        })
    };

    view! {
        <h2>"Seats"</h2>
        <div class="seats">
            {(0..Seats::MOST).map(|seat| view! { <SeatCard lineup seat /> }).collect_view()}
        </div>
        <KeyConflict />
        <Show when=move || seats.get().rivals() != 0>
            <h2>"Rivals"</h2>
            <Picker
                label="Skill"
                options=Skill::ALL.map(|skill| (skill.name(), skill)).into()
                chosen=lineup.watch(|choice| choice.seats.skill())
                on_pick=pick_skill
            />
        </Show>
        {pad_picker}
    }
}

#[component]
fn SeatCard(lineup: Lineup, seat: usize) -> impl IntoView {
    let app = App::get();
    let sitter = lineup.watch(move |choice| Sitter::of(seat, choice.seats));
    let name = lineup.watch(move |choice| match sitter.get() {
        Sitter::Nobody => SEAT_NAMES[seat].into(),
        _ => Names::new(choice.seats, true).of(seat),
    });
    let on_pick = Callback::new(move |sitter: Sitter| {
        let seats = lineup.choice.get_untracked().seats;
        let (players, rivals) = sitter.taking(seat, seats);
        lineup.seat(players, rivals, seats.skill());
    });
    // The first seat is always a person's, and the second never empty.
    let options = Vec::from_iter(SITTERS.into_iter().take(seat + 1));
    let keys = move || {
        let slot = |way| app.profile.read_untracked().settings().bindings.slot_of(seat, way);
        let key = |way| {
            let button = slot(way).map(|number| view! { <KeyButton number /> });
            view! { <div role="group" aria-label=way.name() style=format!("grid-area:{}", way.name())>{button}</div> }
        };
        WAYS.map(key).collect_view()
    };
    let devices = move || {
        app.profile.watch(move |it| devices_of(seat, lineup.choice.get().seats, it.settings()))
    };

    view! {
        <div class="seat panel" class:empty=move || sitter.get() == Sitter::Nobody>
            <Badge seat outfit=lineup.outfit class="sitter">
                <b>{name}</b>
                <Picker label=SEAT_NAMES[seat] options chosen=sitter on_pick />
            </Badge>
            <Show when=move || sitter.get() == Sitter::Person>
                <div class="seat-keys" role="group" aria-label=format!("Keys of seat {}", seat + 1)>
                    {keys()}
                    <small>{devices()}</small>
                </div>
            </Show>
        </div>
    }
}

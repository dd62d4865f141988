//! What goes on for as long as the game is mounted.
//!
//! A room stays open for as long as its invitation is in the address, whatever is on screen.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use play::online::{Failure, Input, Room, RoomCode, Status};
use play::{NavigationIntent, Screen};

use super::handle::{Online, Stage};
use super::problem::Problem;
use super::ticket::{Standing, Ticket};
use crate::app::handle::App;
use crate::browser::dom::{document, listen};
use crate::widgets::lifetime::{effect, keep};
use crate::widgets::{Memo, bind_attribute};

/// The script has to arrive, and a relay to answer, within this long.
const RELAY_MILLIS: u32 = 10_000;
/// A room in which nothing happens is left after this long, which spares the relays.
const UNUSED_MILLIS: u32 = 30 * 60_000;

impl Online {
    pub(super) fn start(app: App) -> Self {
        let online = Self {
            app,
            stage: RwSignal::new(Stage::Outside),
            has_relay: RwSignal::new(false),
            qr_code: RwSignal::default(),
            news: RwSignal::default(),
            ticket: StoredValue::new(Ticket::load()),
            connection: StoredValue::new_local(None),
            attempt: StoredValue::new(0),
            activity: Trigger::new(),
        };
        app.on_room_effect.set_value(Some(Box::new(move |effect| online.carry_out(effect))));
        keep(listen(&document(), "visibilitychange", move |_| online.report_visibility()));
        let seat = app.watch_steady(|state| state.room_seat());
        bind_attribute(app.board.grid, "data-seat", move || Some((seat.get()? + 1).to_string()));
        online.follow_address();
        online.follow_room();
        online.keep_time();
        online
    }

    /// Comes back after a reload, and leaves a room whose invitation has gone.
    fn follow_address(self) {
        let app = self.app;
        let invited_to = app.navigation.watch(|it| it.invitation()?.parse::<RoomCode>().ok());
        effect(move || {
            let is_own = invited_to.get().is_some_and(|code| Some(code) == self.code());
            untrack(|| match (self.stage(), is_own) {
                (Stage::Outside, true) if self.standing() != Standing::Outside => self.try_again(),
                (Stage::Outside, _) | (_, true) => {}
                (_, false) => {
                    self.close(Stage::Outside);
                    self.set_standing(Standing::Outside);
                }
            });
        });

        // An invitation that is not taken up stays behind with its screen.
        let is_on_screen = app.navigation.watch(|it| it.screen() == Screen::Online);
        effect(move || {
            if !is_on_screen.get() {
                untrack(|| {
                    if matches!(self.stage(), Stage::Outside | Stage::Failed(_)) {
                        app.send(NavigationIntent::SetInvitation(None));
                    }
                });
            }
        });
    }

    fn follow_room(self) {
        let standing = self.watch(|room, lobby| match (room.is_host(), lobby.members().len()) {
            (true, 1) => Some(Standing::Alone),
            (true, _) => Some(Standing::Host),
            (false, _) => Some(Standing::Guest),
        });
        effect(move || standing.get().into_iter().for_each(|it| self.set_standing(it)));

        let status = self.app.room.watch(|state| state.room().map(Room::status));
        effect(move || {
            let Some(Status::Failed(failure)) = status.get() else { return };
            untrack(|| {
                // A host who comes back to an empty room opens it again.
                if failure == Failure::NobodyThere && self.standing() == Standing::Host {
                    self.set_standing(Standing::Alone);
                    self.try_again();
                } else {
                    self.set_standing(Standing::Outside);
                    self.fail(Problem::Room(failure));
                }
            });
        });
    }

    /// Each run of an effect drops the timer of the run before, which cancels it.
    fn keep_time(self) {
        effect(move || {
            let wait = self.app.room.read().room().and_then(Room::wait_millis);
            keep(wait.map(|millis| Timeout::new(millis, move || self.input(Input::Tick))));
        });

        let is_waiting =
            Memo::new(move |_| matches!(self.stage(), Stage::Loading | Stage::Calling));
        effect(move || {
            let give_up = move || match self.stage.get_untracked() {
                Stage::Loading => self.fail(Problem::NoScript),
                _ => self.fail(Problem::NoRelay),
            };
            keep(is_waiting.get().then(|| Timeout::new(RELAY_MILLIS, give_up)));
        });

        effect(move || {
            self.activity.track();
            let give_up = move || self.fail(Problem::Unused);
            keep((self.stage() == Stage::Open).then(|| Timeout::new(UNUSED_MILLIS, give_up)));
        });
    }
}

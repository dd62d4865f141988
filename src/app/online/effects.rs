//! What goes on for as long as the game is mounted.
//!
//! A room stays open for as long as its invitation is in the address, whatever is on screen.

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use play::online::{Input, Room, RoomCode, Status};
use play::room::{Problem, WayIn};
use play::{NavigationIntent, Screen};

use super::handle::{Online, Stage};
use super::visit::{Visit, hold_ticket};
use crate::app::handle::App;
use crate::browser::dom::{document, listen, window};
use crate::widgets::lifetime::{effect, keep};
use crate::widgets::{Memo, bind_attribute};

/// The script has to arrive, and a relay to answer, within this long.
const RELAY_MILLIS: u32 = 10_000;
/// A room in which nothing happens is left after this long, which spares the relays.
const UNUSED_MILLIS: u32 = 30 * 60_000;
/// A tab that has not renewed its hold on its ticket for this long is taken to be closed.
const HOLD_MILLIS: u32 = 9_000;

impl Online {
    pub(super) fn start(app: App) -> Self {
        let online = Self {
            app,
            stage: RwSignal::new(Stage::Outside),
            has_relay: RwSignal::new(false),
            qr_code: RwSignal::default(),
            news: RwSignal::default(),
            visit: StoredValue::new(Visit::load()),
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
        online.hold_ticket_while_open();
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
                (Stage::Outside, true) if self.was_inside() => self.try_again(),
                (Stage::Outside, _) | (_, true) => {}
                (_, false) => {
                    self.close(Stage::Outside);
                    self.set_way_in(WayIn::Join);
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
        let is_inside = self.watch(|_, _| true);
        effect(move || {
            self.activity.track();
            let memory = || self.app.room.read_untracked().room()?.memory();
            if let Some(memory) = is_inside.get().then(memory).flatten() {
                self.set_way_in(WayIn::Rejoin(memory));
            }
        });

        let status = self.app.room.watch(|state| state.room().map(Room::status));
        effect(move || {
            if let Some(Status::Failed(failure)) = status.get() {
                self.set_way_in(WayIn::Join);
                untrack(|| self.fail(Problem::Room(failure)));
            }
        });
    }

    /// A tab that is frozen or killed gets no `pagehide`, so its hold also runs out by itself.
    fn hold_ticket_while_open(self) {
        effect(move || {
            let is_open = self.stage() == Stage::Open;
            let visit = self.visit.get_value().filter(|_| is_open);
            let Some(Visit { ticket, .. }) = visit else { return };
            hold_ticket(ticket, HOLD_MILLIS);
            keep(Interval::new(HOLD_MILLIS / 3, move || hold_ticket(ticket, HOLD_MILLIS)));
            keep(listen(&window(), "pagehide", move |_| hold_ticket(ticket, 0)));
            on_cleanup(move || hold_ticket(ticket, 0));
        });
    }

    /// Each run of an effect drops the timer of the run before, which cancels it.
    fn keep_time(self) {
        effect(move || {
            let wait = self.app.room.read().room().and_then(Room::wait_millis);
            keep(wait.map(|millis| Timeout::new(millis, move || self.input(Input::Tick))));
        });

        let is_waiting =
            Memo::new(move |_| matches!(self.stage(), Stage::Loading | Stage::AwaitingRelay));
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

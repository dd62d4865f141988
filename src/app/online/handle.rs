//! Joins the room in the state to the network, the clock and the tab.
//!
//! A room stays open for as long as its invitation is in the address, whatever is on screen.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use play::online::{Emote, Event, Failure, Input, Intent, Lobby, MemberId, Room, RoomCode, Status};
use play::{NavigationIntent, RoomEffect, RoomIntent, Screen};

use super::problem::Problem;
use super::ticket::{Standing, Ticket};
use crate::app::handle::App;
use crate::browser::dom::{document, listen, now};
use crate::browser::page;
use crate::browser::rooms::{self, Connection, QrCode, Report, Script};
use crate::widgets::lifetime::{effect, keep};
use crate::widgets::{Memo, bind_attribute};

/// The script has to arrive, and a relay to answer, within this long.
const RELAY_MILLIS: u32 = 10_000;
/// A room in which nothing happens is left after this long, which spares the relays.
const UNUSED_MILLIS: u32 = 30 * 60_000;
const NEWS_MILLIS: u32 = 4_000;

#[derive(Clone, PartialEq)]
pub enum Stage {
    Outside,
    /// The script is on its way.
    Loading,
    /// No relay has answered yet.
    Calling,
    Open,
    Failed(Problem),
}

/// Something that is shown for a moment.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    Emote(MemberId, Emote),
    NewHost(MemberId),
}

/// A handle on the connection to a room. The game has one, from when it is first asked for.
#[derive(Clone, Copy)]
pub struct Online {
    app: App,
    stage: RwSignal<Stage>,
    has_relay: RwSignal<bool>,
    qr_code: RwSignal<QrCode>,
    news: RwSignal<Vec<News>>,
    ticket: StoredValue<Option<Ticket>>,
    connection: StoredValue<Option<Connection>, LocalStorage>,
    /// Counts the tries to connect, so that a script that comes too late is ignored.
    attempt: StoredValue<u32>,
    activity: Trigger,
}

/// What components read.
impl Online {
    pub fn get() -> Self {
        let app = App::get();
        app.shared(move || Self::start(app))
    }

    pub fn stage(self) -> Stage {
        self.stage.get()
    }

    pub fn has_relay(self) -> bool {
        self.has_relay.get()
    }

    pub fn qr_code(self) -> QrCode {
        self.qr_code.get()
    }

    pub fn news(self) -> Vec<News> {
        self.news.get()
    }

    pub fn code(self) -> Option<RoomCode> {
        self.ticket.get_value().map(|ticket| ticket.code)
    }

    /// A memo of a part of the room. It has the default while this device is not in one.
    pub fn watch<T>(self, select: impl Fn(&Room, &Lobby) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        self.app.room.watch(move |state| {
            state.room().and_then(|room| Some(select(room, room.lobby()?))).unwrap_or_default()
        })
    }
}

/// What the player does.
impl Online {
    pub fn create(self) {
        let code = getrandom::u64().ok().map(RoomCode::new);
        self.open(code.and_then(|code| Ticket::new(code, Standing::Alone)));
    }

    pub fn join(self, code: RoomCode) {
        let kept = self.ticket.get_value().filter(|ticket| ticket.code == code);
        self.open(kept.or_else(|| Ticket::new(code, Standing::Outside)));
    }

    pub fn try_again(self) {
        self.open(self.ticket.get_value());
    }

    pub fn leave(self) {
        self.app.send(NavigationIntent::SetInvitation(None));
        self.app.send(NavigationIntent::Show(Screen::Online));
    }

    pub fn send(self, intent: Intent) {
        self.input(Input::Intent(intent));
    }

    /// Makes a button's callback that sends `intent`.
    pub fn sends(self, intent: Intent) -> Callback<()> {
        Callback::new(move |()| self.send(intent.clone()))
    }
}

/// Opening and closing.
impl Online {
    fn open(self, ticket: Option<Ticket>) {
        self.close(Stage::Loading);
        let Some(ticket) = ticket.filter(|_| rooms::is_supported()) else {
            return self.fail(Problem::Unsupported);
        };
        self.keep_ticket(ticket);
        self.app.send(NavigationIntent::SetInvitation(Some(ticket.code.to_string())));
        let attempt = self.attempt.get_value();
        leptos::task::spawn_local(async move {
            let script = Script::load().await;
            if self.attempt.try_get_value() == Some(attempt) {
                let script = script.ok_or(Problem::NoScript);
                if let Err(problem) = script.and_then(|script| self.connect(&script, ticket)) {
                    self.fail(problem);
                }
            }
        });
    }

    fn connect(self, script: &Script, ticket: Ticket) -> Result<(), Problem> {
        let Ticket { code, secret, standing } = ticket;
        let connection = script
            .connect(&code.to_string(), move |report| self.hear(report))
            .map_err(Problem::BadSetting)?;
        let peer = connection.peer();
        self.connection.set_value(Some(connection));
        self.qr_code.set(script.qr_code(&link_to(code)));
        self.stage.set(Stage::Calling);
        let (is_new, clock) = (standing == Standing::Alone, || now() as u64);
        self.app.send(RoomIntent::Open { is_new, peer, secret, clock });
        self.report_visibility();
        Ok(())
    }

    fn close(self, stage: Stage) {
        *self.attempt.write_value() += 1;
        if self.connection.read_value().is_some() {
            self.app.send(RoomIntent::Close);
            self.connection.set_value(None);
        }
        self.news.set(Vec::new());
        self.stage.set(stage);
    }

    fn fail(self, problem: Problem) {
        // A room that was left unused must not interrupt another game.
        let is_urgent = problem != Problem::Unused || self.app.game.read_untracked().is_online();
        self.close(Stage::Failed(problem));
        if is_urgent {
            self.app.send(NavigationIntent::Show(Screen::Online));
        }
    }

    fn keep_ticket(self, ticket: Ticket) {
        self.ticket.set_value(Some(ticket));
        ticket.save();
    }

    fn set_standing(self, standing: Standing) {
        if let Some(ticket) = self.ticket.get_value() {
            self.keep_ticket(Ticket { standing, ..ticket });
        }
    }

    fn standing(self) -> Standing {
        self.ticket.get_value().map_or(Standing::Outside, |ticket| ticket.standing)
    }
}

/// Passing things between the room and the browser.
impl Online {
    fn input(self, input: Input) {
        self.app.send(RoomIntent::Input(input));
    }

    fn report_visibility(self) {
        self.send(Intent::SetAway(document().hidden()));
    }

    fn hear(self, report: Report) {
        match report {
            Report::Input(input) => self.input(input),
            Report::Relay(is_answering) => {
                self.has_relay.set(is_answering);
                match (self.stage.get_untracked(), is_answering) {
                    (Stage::Calling, true) => self.stage.set(Stage::Open),
                    (Stage::Calling, false) => self.fail(Problem::NoRelay),
                    _ => {}
                }
            }
        }
    }

    fn carry_out(self, effect: RoomEffect) {
        let Some(connection) = &*self.connection.read_value() else { return };
        match effect {
            RoomEffect::Send(packet) => connection.send(&packet),
            RoomEffect::Event(event) => {
                self.activity.notify();
                match event {
                    Event::Dropped(peer, _) => connection.disconnect(&peer),
                    Event::Emoted(member, emote) => self.show(News::Emote(member, emote)),
                    // The first host that a device meets is no news.
                    Event::HostChanged(host) if self.standing() != Standing::Outside => {
                        self.show(News::NewHost(host));
                    }
                    _ => {}
                }
            }
        }
    }

    fn show(self, news: News) {
        self.news.write().push(news);
        let remove = move |all: &mut Vec<News>| {
            all.iter().position(|other| *other == news).map(|index| all.remove(index))
        };
        Timeout::new(NEWS_MILLIS, move || _ = self.news.try_update(remove)).forget();
    }
}

/// What goes on for as long as the game is mounted.
impl Online {
    fn start(app: App) -> Self {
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

/// The whole link that invites someone to a room.
pub fn link_to(code: RoomCode) -> String {
    page::link_to(&format!("#room={code}"))
}

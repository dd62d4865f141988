//! The room, as components see it and act on it.

use leptos::prelude::*;
use play::online::{Input, Intent, Lobby, Room, RoomCode};
use play::room::{News, Problem, WayIn};
use play::{NavigationIntent, Screen};

use super::visit::Visit;
use crate::app::handle::App;
use crate::browser::page;
use crate::browser::rooms::{Connection, QrCode};
use crate::widgets::Memo;

#[derive(Clone, PartialEq)]
pub enum Stage {
    Outside,
    /// The script is on its way.
    Loading,
    /// No relay has answered yet.
    AwaitingRelay,
    Open,
    Failed(Problem),
}

/// A handle on the connection to a room. The game has one, from when it is first asked for.
#[derive(Clone, Copy)]
pub struct Online {
    pub(super) app: App,
    pub(super) stage: RwSignal<Stage>,
    pub(super) has_relay: RwSignal<bool>,
    pub(super) qr_code: RwSignal<QrCode>,
    pub(super) news: RwSignal<Vec<News>>,
    pub(super) visit: StoredValue<Option<Visit>>,
    pub(super) connection: StoredValue<Option<Connection>, LocalStorage>,
    /// Counts the tries to connect, so that a script that comes too late is ignored.
    pub(super) attempt: StoredValue<u32>,
    pub(super) activity: Trigger,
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
        self.visit.read_value().as_ref().map(|visit| visit.ticket.code)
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
        self.open(code.and_then(|code| Visit::new(code, WayIn::Create)));
    }

    pub fn join(self, code: RoomCode) {
        let kept = self.visit.get_value().filter(|visit| visit.ticket.code == code);
        self.open(kept.or_else(|| Visit::new(code, WayIn::Join)));
    }

    pub fn try_again(self) {
        self.open(self.visit.get_value());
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

/// The whole link that invites someone to a room.
pub fn link_to(code: RoomCode) -> String {
    page::link_to(&format!("#room={code}"))
}

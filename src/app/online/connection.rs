//! Joins the room in the state to the network.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use play::online::{Emote, Event, Input, Intent, MemberId};
use play::room::{News, Problem, RoomTicket, WayIn, name_of};
use play::{NavigationIntent, RoomEffect, RoomIntent, Screen};

use super::emotes::news_of_emote;
use super::handle::{Online, Stage, link_to};
use super::visit::Visit;
use crate::browser::dom::{document, now};
use crate::browser::rooms::{self, Report, Script};

const NEWS_MILLIS: u32 = 4_000;

/// Opening and closing.
impl Online {
    pub(super) fn open(self, visit: Option<Visit>) {
        self.close(Stage::Loading);
        let Some(visit) = visit.filter(|_| rooms::is_supported()) else {
            return self.fail(Problem::Unsupported);
        };
        self.keep_visit(visit.clone());
        self.app.send(NavigationIntent::SetInvitation(Some(visit.ticket.code.to_string())));
        let attempt = self.attempt.get_value();
        leptos::task::spawn_local(async move {
            let script = Script::load().await;
            if self.attempt.try_get_value() == Some(attempt) {
                let script = script.ok_or(Problem::NoScript);
                if let Err(problem) = script.and_then(|script| self.connect(&script, visit)) {
                    self.fail(problem);
                }
            }
        });
    }

    fn connect(self, script: &Script, visit: Visit) -> Result<(), Problem> {
        let Visit { ticket: RoomTicket { code, secret }, way_in } = visit;
        let connection = script
            .connect(&code.to_string(), move |report| self.hear(report))
            .map_err(Problem::BadSetting)?;
        let peer = connection.peer();
        self.connection.set_value(Some(connection));
        self.qr_code.set(script.qr_code(&link_to(code)));
        self.stage.set(Stage::AwaitingRelay);
        self.app.send(RoomIntent::Open { way_in, peer, secret, clock: || now() as u64 });
        self.report_visibility();
        Ok(())
    }

    pub(super) fn close(self, stage: Stage) {
        *self.attempt.write_value() += 1;
        if self.connection.read_value().is_some() {
            self.app.send(RoomIntent::Close);
            self.connection.set_value(None);
        }
        self.news.set(Vec::new());
        self.stage.set(stage);
    }

    pub(super) fn fail(self, problem: Problem) {
        // A room that was left unused must not interrupt another game.
        let is_urgent = problem != Problem::Unused || self.app.game.read_untracked().is_online();
        self.close(Stage::Failed(problem));
        if is_urgent {
            self.app.send(NavigationIntent::Show(Screen::Online));
        } else if self.app.navigation.read_untracked().screen() != Screen::Online {
            // Otherwise a reload would go back into the room.
            self.app.send(NavigationIntent::SetInvitation(None));
        }
    }

    fn keep_visit(self, visit: Visit) {
        visit.save();
        self.visit.set_value(Some(visit));
    }

    pub(super) fn set_way_in(self, way_in: WayIn) {
        if let Some(visit) = self.visit.get_value().filter(|visit| visit.way_in != way_in) {
            self.keep_visit(Visit { way_in, ..visit });
        }
    }

    /// Whether the tab was in its room when it last heard of it.
    pub(super) fn was_inside(self) -> bool {
        self.visit.read_value().as_ref().is_some_and(|visit| visit.way_in != WayIn::Join)
    }
}

/// Passing things between the room and the browser.
impl Online {
    pub(super) fn input(self, input: Input) {
        self.app.send(RoomIntent::Input(input));
    }

    pub(super) fn report_visibility(self) {
        self.send(Intent::SetHidden(document().hidden()));
    }

    fn hear(self, report: Report) {
        match report {
            Report::Input(input) => self.input(input),
            Report::Relay(is_answering) => {
                self.has_relay.set(is_answering);
                match (self.stage.get_untracked(), is_answering) {
                    (Stage::AwaitingRelay, true) => self.stage.set(Stage::Open),
                    (Stage::AwaitingRelay, false) => self.fail(Problem::NoRelay),
                    _ => {}
                }
            }
        }
    }

    pub(super) fn carry_out(self, effect: RoomEffect) {
        let Some(connection) = &*self.connection.read_value() else { return };
        match effect {
            RoomEffect::Send(packet) => connection.send(&packet),
            RoomEffect::Event(event) => {
                self.activity.notify();
                match event {
                    Event::Dropped(peer, _) => connection.disconnect(&peer),
                    Event::Emoted(member, emote) => self.show_emote(member, emote),
                    _ => {}
                }
            }
            RoomEffect::News(news) => self.show(news),
        }
    }

    fn show_emote(self, from: MemberId, emote: Emote) {
        let state = self.app.room.read_untracked();
        if let Some(member) = state.room().and_then(|room| room.lobby()?.member(from)) {
            self.show(news_of_emote(name_of(&member.profile, member.number), emote));
        }
    }

    fn show(self, news: News) {
        self.news.write().push(news.clone());
        let remove = move |all: &mut Vec<News>| {
            all.iter().position(|other| *other == news).map(|index| all.remove(index))
        };
        Timeout::new(NEWS_MILLIS, move || _ = self.news.try_update(remove)).forget();
    }
}

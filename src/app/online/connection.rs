//! Joins the room in the state to the network.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use play::online::{Event, Input, Intent};
use play::{NavigationIntent, RoomEffect, RoomIntent, Screen};

use super::handle::{News, Online, Stage, link_to};
use super::problem::Problem;
use super::ticket::{Standing, Ticket};
use crate::browser::dom::{document, now};
use crate::browser::rooms::{self, Report, Script};

const NEWS_MILLIS: u32 = 4_000;

/// Opening and closing.
impl Online {
    pub(super) fn open(self, ticket: Option<Ticket>) {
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
        }
    }

    fn keep_ticket(self, ticket: Ticket) {
        self.ticket.set_value(Some(ticket));
        ticket.save();
    }

    pub(super) fn set_standing(self, standing: Standing) {
        if let Some(ticket) = self.ticket.get_value() {
            self.keep_ticket(Ticket { standing, ..ticket });
        }
    }

    pub(super) fn standing(self) -> Standing {
        self.ticket.get_value().map_or(Standing::Outside, |ticket| ticket.standing)
    }
}

/// Passing things between the room and the browser.
impl Online {
    pub(super) fn input(self, input: Input) {
        self.app.send(RoomIntent::Input(input));
    }

    pub(super) fn report_visibility(self) {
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

    pub(super) fn carry_out(self, effect: RoomEffect) {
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

//! Several tabs in one room.

mod matches;
mod network;
mod news;
mod returns;

use network::Network;
use online::Intent::{Remove, SetHidden, SetSettings, Stop};
use online::{Presence, Session};

use super::*;

impl Tab {
    fn room(&self) -> &online::Room {
        self.parts.room.room().unwrap()
    }

    fn session(&self) -> &Session {
        self.room().session().unwrap()
    }

    fn sign(&self) -> Option<String> {
        crate::room::Sign::of(self.room(), self.room().lobby()?).map(|sign| sign.text)
    }

    fn seat_names(&self) -> Vec<String> {
        (0..self.run().seats().count()).map(|seat| self.names().of(seat)).collect()
    }
}

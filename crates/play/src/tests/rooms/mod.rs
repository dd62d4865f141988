//! Several tabs in one room.

mod matches;
mod network;
mod returns;

use network::Network;
use online::Intent::{Remove, SetAway, SetSettings, Stop};
use online::{Presence, Session};

use super::*;

impl Tab {
    fn room(&self) -> &online::Room {
        self.parts.room.room().unwrap()
    }

    fn session(&self) -> &Session {
        self.room().session().unwrap()
    }

    fn seat_names(&self) -> Vec<String> {
        (0..self.run().seats().count()).map(|seat| self.names().of(seat)).collect()
    }
}

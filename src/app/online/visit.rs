//! What is stored of a room, so that its person can come back. Where storage is refused, they come
//! back as someone new.

use play::online::RoomCode;
use play::room::{KeptTickets, RoomTicket, WayIn};

use crate::browser::dom::window;
use crate::browser::unix_millis;

/// This is in `sessionStorage`, which a tab keeps across a reload.
const VISIT_KEY: &str = "dragon-snake:room";
/// This is in `localStorage`. It has no colon, so that the profile and its backups leave it alone.
const TICKETS_KEY: &str = "dragon-snake-tickets";

/// A tab's last room.
#[derive(Clone)]
pub struct Visit {
    pub ticket: RoomTicket,
    pub way_in: WayIn,
}

impl Visit {
    /// Takes up the ticket of a tab that was closed in this room, or else makes one. Gives `None`
    /// if the browser has no secure random numbers.
    pub fn new(code: RoomCode, way_in: WayIn) -> Option<Self> {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).ok()?;
        let kept = kept_tickets().free_for(code, unix_millis());
        Some(Self { ticket: kept.unwrap_or(RoomTicket { code, secret }), way_in })
    }

    pub fn load() -> Option<Self> {
        let text = window().session_storage().ok()??.get_item(VISIT_KEY).ok()??;
        let (ticket, way_in) = text.split_once(' ')?;
        Some(Self { ticket: RoomTicket::parse(ticket)?, way_in: WayIn::parse(way_in) })
    }

    pub fn save(&self) {
        let text = format!("{} {}", self.ticket.to_text(), self.way_in.to_text());
        if let Ok(Some(storage)) = window().session_storage() {
            _ = storage.set_item(VISIT_KEY, &text);
        }
    }
}

/// Keeps other tabs from taking up `ticket` for the next `millis`.
pub fn hold_ticket(ticket: RoomTicket, millis: u32) {
    let mut kept = kept_tickets();
    kept.hold(ticket, unix_millis() + u64::from(millis));
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.set_item(TICKETS_KEY, &kept.to_text());
    }
}

fn kept_tickets() -> KeptTickets {
    let read = || window().local_storage().ok()??.get_item(TICKETS_KEY).ok()?;
    KeptTickets::parse(&read().unwrap_or_default())
}

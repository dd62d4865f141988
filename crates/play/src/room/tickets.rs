//! Who a browser has been in its last rooms, so that a closed tab's person can come back by the link.
//!
//! An open tab keeps renewing its hold on its ticket. So a second tab is a second person.

use online::RoomCode;

const VERSION: &str = "1";
const MAX_KEPT: usize = 8;

/// The same ticket gets the same place, score and snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomTicket {
    pub code: RoomCode,
    pub secret: [u8; 32],
}

impl RoomTicket {
    /// One word.
    pub fn to_text(self) -> String {
        format!("{VERSION}/{}/{}", self.code, hex::encode(self.secret))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let [VERSION, code, secret] = Vec::from_iter(text.split('/'))[..] else { return None };
        Some(Self { code: code.parse().ok()?, secret: hex::decode(secret).ok()?.try_into().ok()? })
    }
}

/// The latest come first, each with the time until which a tab holds it.
pub struct KeptTickets(Vec<(RoomTicket, u64)>);

impl KeptTickets {
    /// A line that cannot be read is left out.
    pub fn parse(text: &str) -> Self {
        let entry = |line: &str| {
            let (ticket, held_until) = line.split_once(' ')?;
            Some((RoomTicket::parse(ticket)?, held_until.parse().ok()?))
        };
        Self(text.lines().filter_map(entry).collect())
    }

    pub fn to_text(&self) -> String {
        self.0.iter().map(|(ticket, until)| format!("{} {until}\n", ticket.to_text())).collect()
    }

    pub fn hold(&mut self, ticket: RoomTicket, until: u64) {
        self.0.retain(|(other, _)| *other != ticket);
        self.0.insert(0, (ticket, until));
        self.0.truncate(MAX_KEPT);
    }

    /// The latest ticket for this room that no tab holds.
    pub fn free_for(&self, code: RoomCode, now: u64) -> Option<RoomTicket> {
        let free = self.0.iter().filter(|(_, held_until)| *held_until <= now);
        free.map(|(ticket, _)| *ticket).find(|ticket| ticket.code == code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_is_free_for_its_own_room_once_no_tab_holds_it() {
        let code = RoomCode::new(7);
        let [open, closed] = [1, 2].map(|byte| RoomTicket { code, secret: [byte; 32] });
        let mut kept = KeptTickets::parse("1/é/é 5\nnonsense");
        kept.hold(closed, 100);
        kept.hold(open, 200);
        let kept = KeptTickets::parse(&kept.to_text());
        let free = [99, 100, 200].map(|now| kept.free_for(code, now));
        assert_eq!(free, [None, Some(closed), Some(open)]);
        assert_eq!(kept.free_for(RoomCode::new(8), 200), None);
    }
}

//! How good the connections are, and what speed would suit them.

use engine::Speed;

use super::state::Room;
use crate::identity::MemberId;
use crate::timing::{Millis, PULSE};

/// A suggested step is a multiple of this.
const ROUNDING: u32 = 50;

/// The connection from this device to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connection {
    /// Three in four recent round trips took no longer. A peer's silence counts as one.
    pub round_trip_millis: u32,
    /// A turn takes more than a step to arrive, so that snakes are seen to jump.
    pub is_poor: bool,
}

impl Room {
    /// The connection to another member, if this device has a channel to them.
    pub fn connection_to(&self, id: MemberId) -> Option<Connection> {
        let link = self.peers.of_member(id).filter(|link| link.is_open)?;
        let overdue = self.now - link.heard_at - PULSE;
        let round_trip = link.clock.round_trip()?.max(overdue);
        let running = self.running_match();
        let settings = running.map_or(self.lobby()?.settings, |session| session.lineup().settings);
        let is_poor = round_trip > 2 * Millis::from(settings.step_millis());
        Some(Connection { round_trip_millis: round_trip as u32, is_poor })
    }

    /// A slower speed for the next match, if a connection to one of its players would be poor.
    pub fn suggested_speed(&self) -> Option<Speed> {
        let lobby = self.lobby()?;
        let links = lobby.next_players().filter_map(|member| self.peers.of_member(member.id));
        let worst = links.filter_map(|link| link.clock.round_trip()).max()? as u32;
        let needed = worst.div_ceil(2).min((*Speed::MILLIS.end()).into());
        let is_needed = needed > lobby.settings.step_millis().into();
        is_needed.then(|| Speed::Millis(needed.next_multiple_of(ROUNDING) as u16))
    }
}

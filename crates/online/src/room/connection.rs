//! How good the connections are, and what speed would suit them.

use engine::Speed;

use super::state::Room;
use crate::identity::MemberId;
use crate::timing::{Millis, PULSE};

/// A suggested step is a multiple of this.
const ROUNDING: u32 = 50;

impl Room {
    /// Whether a turn takes more than a step to reach this member, so that snakes are seen to jump.
    pub fn has_poor_connection(&self, id: MemberId) -> bool {
        let of_match = self.running_match().map(|session| session.lineup().settings);
        let settings = of_match.or(self.lobby().map(|lobby| lobby.settings));
        let limit = settings.map(|settings| 2 * Millis::from(settings.step_millis()));
        self.round_trip_to(id).zip(limit).is_some_and(|(round_trip, limit)| round_trip > limit)
    }

    /// Three in four recent round trips took no longer. A peer's silence counts as one.
    fn round_trip_to(&self, id: MemberId) -> Option<Millis> {
        let link = self.peers.of_member(id).filter(|link| link.is_open)?;
        let overdue = self.now - link.heard_at - PULSE;
        Some(link.clock.round_trip()?.max(overdue))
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

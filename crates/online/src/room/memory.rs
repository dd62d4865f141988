//! What a device keeps across a reload, so that a room outlives its pages.

use super::state::{Device, Memory, Room};
use crate::message::VERSION;
use crate::rollback::{Rival, Session};

impl Room {
    /// What [`rejoin`](Self::rejoin) needs. It can change with any [`Event`](crate::Event).
    pub fn memory(&self) -> Option<Vec<u8>> {
        let mut lobby = self.lobby.clone()?;
        // A match that is under way is left out, so that a device that still has it is ahead.
        lobby.matches = lobby.matches.saturating_sub(u32::from(!self.is_between_matches()));
        let counted = self.session.as_ref().filter(|_| self.is_between_matches());
        let keeps_role = self.is_host() && (self.is_between_matches() || lobby.members.len() == 1);
        let history = counted.map(Session::history);
        let last_ended = self.last_ended;
        let memory = Memory { version: VERSION, lobby, history, last_ended, keeps_role };
        postcard::to_extend(&memory, Vec::new()).ok()
    }

    /// The way back after a reload. A host between matches is the host again at once. Anyone else
    /// looks for the host, and opens the room again if nobody is there.
    ///
    /// With a `memory` that cannot be read, this is [`join`](Self::join).
    pub fn rejoin(device: Device, memory: &[u8], now: u64) -> Self {
        let room = Self::join(device, now);
        let memory: Option<Memory> =
            postcard::from_bytes(memory).ok().filter(|Memory { version, lobby, .. }| {
                *version == VERSION && lobby.is_valid() && lobby.member(room.me).is_some()
            });
        let last_ended = memory.as_ref().and_then(|memory| memory.last_ended);
        Self { memory, last_ended, ..room }
    }

    /// Becomes the host of the room as it was before the reload.
    pub(super) fn reopen(&mut self, Memory { lobby, history, .. }: Memory, rival: Rival) {
        self.lobby = Some(lobby);
        self.set_session(history.and_then(|history| Session::load(history, self.me, self.now)));
        self.take_over(rival);
        self.set_profile(self.me, self.device.profile.clone());
    }
}

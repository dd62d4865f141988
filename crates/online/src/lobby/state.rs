use engine::{Scenario, Seats};
use serde::{Deserialize, Serialize};

use super::member::{Member, Presence};
use super::profile::Profile;
use super::settings::Settings;
use crate::failure::Failure;
use crate::identity::MemberId;

/// Only the latest removals are remembered, so that the lobby has a greatest size.
const MAX_REMOVED: usize = 32;

/// The host changes the lobby, and every device keeps a copy, so that any can take over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub(crate) members: Vec<Member>,
    pub(crate) settings: Settings,
    pub(crate) is_locked: bool,
    removed: Vec<MemberId>,
    rival_wins: u32,
    /// How many matches have begun, which is the number of the last.
    pub(crate) matches: u32,
    /// The number of the last match whose result is in the score.
    pub(crate) scored: u32,
    /// How many times a host has sent the lobby out.
    pub(crate) revision: u32,
}

impl Lobby {
    /// Four play, and four more watch.
    pub const MAX_MEMBERS: usize = 8;

    /// Everyone, in the order in which they get seats.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The member with this id.
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// Those who would play if a match began now, in the order of their seats.
    pub fn next_players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.presence == Presence::Here).take(Seats::MAX)
    }

    /// The match that would begin now, if there are enough snakes for one.
    pub fn next_scenario(&self) -> Option<Scenario> {
        self.settings.scenario(self.next_players().count())
    }

    /// Whether the next players and the rivals are at least two.
    pub fn has_enough_snakes(&self) -> bool {
        self.next_scenario().is_some()
    }

    /// The rules and rivals of the next match.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Whether only those who are members already can come in.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// The matches that rivals have won.
    pub fn rival_wins(&self) -> u32 {
        self.rival_wins
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// Whether a host could have made this lobby.
    pub(crate) fn is_valid(&self) -> bool {
        let count = |id| self.members.iter().filter(|member| member.id == id).count();
        self.members.len() <= Self::MAX_MEMBERS
            && self.removed.len() <= MAX_REMOVED
            && self.members.iter().all(|member| count(member.id) == 1)
    }

    /// Lets a person in, or back in. In a full room, a newcomer gets the place of someone who is
    /// gone, unless that one `has_snake` to come back to.
    pub(crate) fn admit(
        &mut self,
        id: MemberId,
        profile: Profile,
        has_snake: impl Fn(MemberId) -> bool,
    ) -> Result<(), Failure> {
        if let Some(member) = self.member_mut(id) {
            member.profile = profile;
            return Ok(());
        }
        self.check_newcomer(id)?;
        if self.members.len() == Self::MAX_MEMBERS {
            let is_spare = |old: &Member| old.presence == Presence::Gone && !has_snake(old.id);
            self.members.remove(self.members.iter().position(is_spare).ok_or(Failure::Full)?);
        }
        let is_free = |number: &u8| self.members.iter().all(|member| member.number != *number);
        let (number, presence) = ((1..).find(is_free).unwrap_or_default(), Presence::Here);
        self.members.push(Member { id, number, profile, presence, wins: 0, wants_rematch: false });
        Ok(())
    }

    /// Refuses someone whom the host has chosen to keep out.
    pub(crate) fn check_newcomer(&self, id: MemberId) -> Result<(), Failure> {
        if self.removed.contains(&id) {
            Err(Failure::Removed)
        } else if self.is_locked {
            Err(Failure::Locked)
        } else {
            Ok(())
        }
    }

    pub(crate) fn forget(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
    }

    /// Takes a member out, and keeps them out.
    pub(crate) fn remove(&mut self, id: MemberId) {
        self.forget(id);
        if self.removed.len() == MAX_REMOVED {
            self.removed.remove(0);
        }
        self.removed.push(id);
    }

    /// Counts the match that `players` have finished. There is no `winner` if a rival won. If
    /// anyone is waiting for a seat, the losers go to the back of the queue.
    pub(crate) fn score(&mut self, players: &[MemberId], winner: Option<MemberId>) {
        self.scored = self.matches;
        let wins = match winner {
            Some(id) => self.member_mut(id).map(|member| &mut member.wins),
            None => Some(&mut self.rival_wins),
        };
        if let Some(wins) = wins {
            *wins = wins.saturating_add(1);
        }
        if self.members.len() > Seats::MAX {
            let has_lost = |id| players.contains(&id) && winner != Some(id);
            self.members.sort_by_key(|member| has_lost(member.id));
        }
    }
}

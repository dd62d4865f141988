//! Who is the host. There are no votes: each device reads the others' pulses, and applies the same
//! rules to them.

use super::state::{Host, Role, Room};
use crate::failure::Failure;
use crate::identity::MemberId;
use crate::peers::{Contact, Link, Stance};
use crate::rollback::Rival;
use crate::timing::{DOUBT, JOIN_TIMEOUT, Millis, PATIENCE, PULSE, RELOAD, SILENCE};

impl Room {
    pub(super) fn review_role(&mut self, rival: Rival) {
        let has_lost_role = match &self.role {
            Role::Guest { host, is_welcomed } => {
                match self.peers.contact(*host, self.now).map(|contact| contact.pulse.stance) {
                    Some(Stance::Hosts { serves_you }) => *is_welcomed && !serves_you,
                    _ => true,
                }
            }
            Role::Host(host) => {
                self.is_cut_off(SILENCE) || self.is_outranked() || self.should_hand_over(host)
            }
            Role::Seeker { .. } => false,
            Role::Closed(_) => return,
        };
        if has_lost_role {
            self.role = Role::Seeker { since: self.now };
        }
        let is_deserted = self.now >= RELOAD && self.likely_failure() == Failure::NobodyThere;
        if let Some(memory) = self.memory.take_if(|memory| memory.keeps_role || is_deserted) {
            self.reopen(memory, rival);
        } else if self.lobby.is_none() && self.now >= JOIN_TIMEOUT {
            self.fail(self.likely_failure());
        } else if let Some(host) = self.host_to_merge_with() {
            self.follow(host);
        } else if let Role::Seeker { since } = self.role {
            self.seek(self.now - since, rival);
        }
    }

    fn seek(&mut self, waited: Millis, rival: Rival) {
        if let Some(host) = self.best_host() {
            self.follow(host);
        } else if self.lobby.is_none() {
            // A newcomer has nothing to take over with.
        } else if self.is_cut_off(SILENCE) || self.may_host_be_reloading() {
            self.role = Role::Seeker { since: self.now };
        } else if self.is_successor(waited) {
            self.take_over(rival);
        } else if waited >= JOIN_TIMEOUT {
            self.fail(self.likely_failure());
        }
    }

    fn likely_failure(&self) -> Failure {
        let has_room = self.peers.contacts(self.now).any(|it| it.link.named_host().is_some());
        let seen = if has_room { Failure::CannotConnect } else { Failure::NobodyThere };
        self.suspected_failure.unwrap_or(seen)
    }

    /// Whether everyone has just lost the host, with no goodbye and no match to keep going.
    fn may_host_be_reloading(&self) -> bool {
        let host = self.last_host.filter(|&id| self.peers.contact(id, self.now).is_none());
        let link = host.and_then(|id| self.peers.of_member(id));
        link.is_some_and(|link| self.now - link.heard_at < RELOAD)
            && !self.is_playing()
            && self.members_in_contact().all(|contact| contact.link.named_host().is_none())
    }

    /// The hosts that this device could follow now.
    fn other_hosts(&self) -> impl Iterator<Item = Contact<'_>> {
        self.peers.contacts(self.now).filter(|contact| {
            matches!(contact.pulse.stance, Stance::Hosts { .. })
                && contact.link.clock.time_at(self.now).is_some()
        })
    }

    /// The host with the most support. A member ignores one that no member vouches for.
    fn best_host(&self) -> Option<MemberId> {
        let ranked = self.other_hosts().map(|contact| (self.support_for(contact.id), contact.id));
        ranked.max().filter(|&(support, _)| support > 0).map(|(_, id)| id)
    }

    /// How many other devices name `host`. A newcomer counts all, since it knows no members.
    fn support_for(&self, host: MemberId) -> usize {
        let counts = |contact: &Contact| self.lobby.is_none() || self.is_member(contact.id);
        let voters = self.peers.contacts(self.now).filter(counts);
        voters.filter(|contact| contact.link.named_host() == Some(host)).count()
    }

    /// Once all have lost the host, the one that knows most takes over, so no step is taken back.
    fn is_successor(&self, waited: Millis) -> bool {
        let own_rank = (self.progress(), !self.is_away(), self.me);
        let (mut following, mut seeking, mut better) = (0, 0, 0);
        for Contact { id, pulse, link } in self.members_in_contact() {
            if link.named_host().is_some_and(|host| self.is_member(host)) {
                following += 1;
            } else {
                seeking += 1;
                better += Millis::from((pulse.progress, !pulse.is_away, id) > own_rank);
            }
        }
        // The wait ends, so that one peer with a false pulse cannot leave the room with no host.
        let has_waited = waited >= PATIENCE + better * 2 * PULSE;
        (following == 0 && better == 0) || (has_waited && following <= seeking)
    }

    /// Two hosts meet when a broken network heals. The one with fewer guests gives way. Of equals
    /// both may, and then the rule for a successor decides.
    fn is_outranked(&self) -> bool {
        self.members_in_contact().any(|contact| {
            let other = contact.link.named_host().filter(|&id| id != self.me && self.is_member(id));
            other.is_some_and(|other| {
                let progress = self.progress().zip(contact.pulse.progress);
                let is_ahead = progress.is_none_or(|(own, theirs)| own.is_well_ahead_of(theirs));
                (self.support_for(other), true) > (1 + self.support_for(self.me), is_ahead)
            })
        })
    }

    /// One code can have two hosts who do not know each other, if one opened it again from an old
    /// memory. The smaller room joins the larger between matches, unless it keeps that host out.
    fn host_to_merge_with(&self) -> Option<MemberId> {
        let lobby = self.lobby.as_ref().filter(|_| self.is_host() && self.is_between_matches())?;
        let size = |host| {
            self.peers.contacts(self.now).filter(|it| it.link.named_host() == Some(host)).count()
        };
        let larger = self.other_hosts().find(|&Contact { id, pulse, .. }| {
            let matches = pulse.progress.map_or(0, |progress| progress.matches);
            !self.is_member(id)
                && lobby.check_newcomer(id).is_ok()
                && (size(id), matches, id) > (1 + size(self.me), lobby.matches, self.me)
        });
        larger.map(|contact| contact.id)
    }

    /// A browser slows the timers of a hidden tab, so it cannot run a match for others.
    fn should_hand_over(&self, host: &Host) -> bool {
        let can_host = |contact: Contact| host.serves(contact.id) && !contact.pulse.is_away;
        self.is_hidden && self.is_playing() && self.members_in_contact().any(can_host)
    }

    /// Whether two or more members were here, and none has been heard for `millis`. The fault is
    /// then likely to be this device's, and the others are going on without it.
    pub(super) fn is_cut_off(&self, millis: Millis) -> bool {
        let was_looking = |link: &&Link| link.pulse.is_none_or(|pulse| !pulse.is_away);
        !self.members_in_contact().any(|contact| self.now - contact.link.heard_at < millis)
            && self.recent_members().filter(was_looking).count() >= 2
    }

    pub(super) fn members_in_contact(&self) -> impl Iterator<Item = Contact<'_>> {
        self.peers.contacts(self.now).filter(|contact| self.is_member(contact.id))
    }

    /// The links of the members who are here or lately were, and have not said goodbye.
    pub(super) fn recent_members(&self) -> impl Iterator<Item = &Link> {
        self.peers.links.iter().filter(|link| {
            self.now - link.heard_at < DOUBT && link.member.is_some_and(|id| self.is_member(id))
        })
    }
}

//! The host's side of a match: starting it, sending its steps, and scoring it.

use engine::RandomStream;

use super::state::{Role, Room};
use crate::identity::MemberId;
use crate::lobby::{Lobby, Member, Presence};
use crate::message::Message;
use crate::peers::Stance;
use crate::rollback::{History, Lineup, Player, Rival, Session};
use crate::timing::GRACE;

impl Room {
    pub(super) fn start_match(&mut self, rival: Rival) {
        let can_start = self.can_start();
        let (Role::Host(host), Some(lobby), true) = (&mut self.role, &self.lobby, can_start) else {
            return;
        };
        let seat =
            |it: &Member| Player { id: it.id, number: it.number, profile: it.profile.clone() };
        let lineup = Lineup {
            seed: RandomStream::new(self.device.seed, "match", lobby.matches).next_u64(),
            settings: lobby.settings,
            players: lobby.next_players().map(seat).collect(),
        };
        let history = History { lineup, moves: Vec::new(), next: Default::default() };
        let Some(mut session) = Session::load(history, self.me, self.now) else { return };
        host.referee.begin(&mut session, self.now, rival);
        self.set_session(Some(session));
        self.edit_lobby(|lobby| {
            lobby.matches = lobby.matches.saturating_add(1);
            lobby.members.iter_mut().for_each(|member| member.wants_rematch = false);
        });
        self.welcome(|_| true);
    }

    pub(super) fn stop_match(&mut self) {
        if self.session.is_some() {
            // A finished match counts, even if the host does not wait to hear that others have it.
            self.score();
            self.set_session(None);
            self.welcome(|_| true);
        }
    }

    pub(super) fn wish_rematch(&mut self, id: MemberId) {
        if self.is_host() && self.is_member(id) && !self.is_playing() {
            self.edit_lobby(|lobby| {
                if let Some(member) = lobby.member_mut(id) {
                    member.wants_rematch = true;
                }
            });
        }
    }

    pub(super) fn run_match(&mut self, rival: Rival) {
        self.predict(self.now);
        while self.decide_step(rival) {
            self.predict(self.now);
        }
        match &self.session {
            Some(session) if session.is_over() && self.is_result_shared() => self.score(),
            Some(session) if !session.is_over() && !session.can_go_on() => self.stop_match(),
            _ => {}
        }
        // A host who would play, or is not looking, is not hurried into a match.
        let wishes = |member: &Member| member.wants_rematch && member.id != self.me;
        let all_wish = |lobby: &Lobby| lobby.next_players().all(wishes);
        if !self.is_away() && self.lobby.as_ref().is_some_and(all_wish) {
            self.start_match(rival);
        }
    }

    /// Confirms one step and sends it, if one is ready.
    fn decide_step(&mut self, rival: Rival) -> bool {
        let is_cut_off = self.is_cut_off(GRACE);
        let (Role::Host(host), Some(lobby), Some(session)) =
            (&mut self.role, &self.lobby, &mut self.session)
        else {
            return false;
        };
        if host.is_paused || is_cut_off {
            host.referee.grace_starts_at = self.now;
            return false;
        }
        let is_here = std::array::from_fn(|seat| {
            let member = session.lineup().players.get(seat).and_then(|it| lobby.member(it.id));
            member.is_some_and(|member| member.presence == Presence::Here)
        });
        let Some(step) = host.referee.decide(session, is_here, self.now, rival) else {
            return false;
        };
        host.guests.iter().for_each(|guest| self.output.send(&guest.peer, &Message::Step(step)));
        self.output.report_step(session.confirmed());
        true
    }

    /// Whether a guest has the end of the match, or nobody is left who could. Until then, the
    /// others may have lost this device, and be playing on to another result.
    fn is_result_shared(&self) -> bool {
        let matches = self.lobby.as_ref().map(|lobby| lobby.matches);
        let is_acknowledged = self.members_in_contact().any(|contact| {
            let finished = contact.pulse.progress.filter(|progress| progress.is_over);
            contact.pulse.stance == Stance::Follows(self.me)
                && finished.map(|progress| progress.matches) == matches
        });
        is_acknowledged || self.recent_members().next().is_none()
    }

    /// Reports a finished match and counts it, unless an earlier host has.
    fn score(&mut self) {
        self.report_end();
        if let (Some(lobby), Some(session)) = (&self.lobby, &self.session)
            && let Some(seat) = session.confirmed().standings().winner()
            && lobby.scored != lobby.matches
        {
            let players = Vec::from_iter(session.lineup().players.iter().map(|player| player.id));
            self.edit_lobby(|lobby| lobby.score(&players, players.get(seat).copied()));
        }
    }
}

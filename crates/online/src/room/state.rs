use serde::{Deserialize, Serialize};

use super::output::{Event, Output};
use crate::failure::Failure;
use crate::identity::{MemberId, PeerId, Ticket};
use crate::lobby::{Lobby, Profile};
use crate::peers::{Peers, Progress};
use crate::rollback::{Drawing, History, Referee, Session};
use crate::timing::{Millis, NEVER};

/// All that a room must know of the device that it runs on.
#[derive(Clone)]
pub struct Device {
    /// What the transport calls this device.
    pub peer: PeerId,
    /// The same ticket after a reload gets the same place, score and snake.
    pub ticket: Ticket,
    /// A fresh random number, from which come the seeds of the matches that this device starts.
    pub seed: u64,
    /// The person's name and dragon.
    pub profile: Profile,
}

/// One device's side of a room. [`update`](Self::update) is the only way to change it.
#[derive(Clone)]
pub struct Room {
    pub(super) device: Device,
    pub(super) me: MemberId,
    /// The caller's time when the room opened. All other times count from it.
    pub(super) opened_at: u64,
    pub(super) now: Millis,
    pub(super) is_busy: bool,
    pub(super) is_hidden: bool,
    pub(super) role: Role,
    pub(super) peers: Peers,
    /// There is none until a host has let this device in.
    pub(super) lobby: Option<Lobby>,
    pub(super) session: Option<Session>,
    /// What this device knew before a reload. It is dropped once there is a lobby.
    pub(super) memory: Option<Memory>,
    /// What to report if no host can be reached.
    pub(super) suspected_failure: Option<Failure>,
    /// How many times this device has asked to join.
    pub(super) attempts: u32,
    pub(super) last_host: Option<MemberId>,
    /// The seed of the last match whose end was reported.
    pub(super) last_ended: Option<u64>,
    pub(super) emoted_at: Millis,
    /// What the update that is under way will return.
    pub(super) output: Output,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Memory {
    pub version: u8,
    pub lobby: Lobby,
    /// The last match, once it is counted.
    pub history: Option<History>,
    /// The seed of the last match whose end was reported, which is not reported again.
    pub last_ended: Option<u64>,
    /// This device was the host, and no other has a reason to take over at once.
    pub keeps_role: bool,
}

#[derive(Clone)]
pub(super) enum Role {
    /// The device has had no host since then.
    Seeker {
        since: Millis,
    },
    Guest {
        host: MemberId,
        is_welcomed: bool,
    },
    Host(Host),
    Closed(Option<Failure>),
}

#[derive(Clone)]
pub(super) struct Host {
    pub guests: Vec<Guest>,
    pub referee: Referee,
    /// The lobby has changed since it was sent.
    pub has_news: bool,
    pub lobby_sent_at: Millis,
    /// The match waits, since the tab is hidden or nobody is looking.
    pub is_paused: bool,
}

/// A member who has had a `Welcome`, and every step since.
#[derive(Clone)]
pub(super) struct Guest {
    pub id: MemberId,
    pub peer: PeerId,
    pub attempt: u32,
}

impl Host {
    pub fn new() -> Self {
        let (guests, referee) = Default::default();
        Self { guests, referee, has_news: false, lobby_sent_at: NEVER, is_paused: false }
    }

    pub fn serves(&self, id: MemberId) -> bool {
        self.guests.iter().any(|guest| guest.id == id)
    }
}

impl Room {
    /// A new room, with this device as its host. `now` is in milliseconds, on any steady clock.
    pub fn create(device: Device, now: u64) -> Self {
        let (mut room, mut lobby) = (Self::join(device, now), Lobby::default());
        let admitted = lobby.admit(room.me, room.device.profile.clone(), |_| false);
        admitted.expect("an empty room refuses nobody");
        (room.lobby, room.role) = (Some(lobby), Role::Host(Host::new()));
        room.last_host = Some(room.me);
        room
    }

    /// Looks for the host among the peers that arrive.
    pub fn join(device: Device, now: u64) -> Self {
        Self {
            me: device.ticket.member(),
            device,
            opened_at: now,
            now: 0,
            is_busy: false,
            is_hidden: false,
            role: Role::Seeker { since: 0 },
            peers: Peers::default(),
            lobby: None,
            session: None,
            memory: None,
            suspected_failure: None,
            attempts: 0,
            last_host: None,
            last_ended: None,
            emoted_at: NEVER,
            output: Output::default(),
        }
    }

    pub(super) fn is_member(&self, id: MemberId) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.member(id).is_some())
    }

    pub(super) fn is_away(&self) -> bool {
        self.is_busy || self.is_hidden
    }

    pub(super) fn is_playing(&self) -> bool {
        self.running_match().is_some()
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        let Lobby { matches, revision, .. } = *self.lobby.as_ref()?;
        let running = self.running_match();
        let steps = running.map_or(0, |session| session.confirmed().steps());
        Some(Progress { matches, is_over: running.is_none(), steps, revision })
    }

    pub(super) fn set_session(&mut self, session: Option<Session>) {
        let seed = |session: &Option<Session>| Some(session.as_ref()?.lineup().seed);
        self.output.events.push(match (seed(&self.session), seed(&session)) {
            (None, None) => return,
            (_, None) => Event::MatchStopped,
            (old, new) if new == old || new == self.last_ended => Event::MatchResumed,
            _ => Event::MatchBegan,
        });
        (self.session, self.output.drawing) = (session, Drawing::Redraw);
    }

    pub(super) fn report_host(&mut self, host: MemberId) {
        self.suspected_failure = None;
        if self.last_host.replace(host) != Some(host) {
            self.output.events.push(Event::HostChanged(host));
        }
    }

    pub(super) fn report_end(&mut self) {
        if let Some(session) = self.session.as_ref().filter(|session| session.is_over())
            && self.last_ended.replace(session.lineup().seed) != Some(session.lineup().seed)
        {
            self.output.events.push(Event::MatchEnded(Box::new(session.replay().clone())));
        }
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.role = Role::Closed(Some(failure));
        self.output.events.push(Event::Failed(failure));
    }
}

//! The player's name, and the runs that friends have sent.

use engine::replay::{Check, Playback};

use super::profile::Profile;
use crate::daily::{Daily, Date};
use crate::friends::{FriendRun, PlayerName, SharedReplay, within_limits};
use crate::profile::documents::{Document, DocumentName, FRIEND_PREFIX};
use crate::profile::records::FinishedRun;
use crate::{RunId, Source};

impl Profile {
    pub fn name(&self) -> Option<PlayerName> {
        match self.store.load(DocumentName::Player)? {
            Document::Player(name) => name,
            _ => None,
        }
    }

    pub fn has_been_asked_for_name(&self) -> bool {
        self.store.load(DocumentName::Player).is_some()
    }

    pub(crate) fn set_name(&mut self, name: Option<PlayerName>) {
        self.store.save(DocumentName::Player, Document::Player(name));
    }

    /// The end of the link to a run of the player's own, from the `#` on. It has their name, and
    /// says if the run is a later try at a daily game.
    pub fn fragment_for(&self, code: &str, today: Date) -> String {
        let daily =
            Check::new(code.into()).ok().and_then(|it| Daily::of_replay(it.replay(), today));
        // The first try stays the result even if it is unfinished, or has been removed.
        let is_later_try = daily.is_some_and(|daily| {
            self.records(daily).tries.result().is_some()
                && self.result_of(daily).is_none_or(|result| result.replay != code)
        });
        let fragment = SharedReplay { code: code.into(), by: self.name() }.fragment();
        if is_later_try { fragment + "&try=later" } else { fragment }
    }

    /// Whether a replay of a game from `source`, which came with the name `by`, is the player's own.
    ///
    /// A name alone proves nothing, since a friend may have the same one. Nor do the moves alone,
    /// since a friend may have made the same. In a daily game they are taken as proof, so that a
    /// change of name does not put the player in their own table of friends.
    pub fn is_own_run(&self, source: Source, playback: &Playback, by: Option<&PlayerName>) -> bool {
        let has_other_name = by.is_some() && by != self.name().as_ref();
        if has_other_name && source.daily().is_none() {
            return false;
        }
        let code = &**playback.code();
        let result = (playback.final_score().into(), playback.replay().steps().into());
        let is_it = |run: &FinishedRun| match run.replay.is_empty() {
            true => !has_other_name && (run.score, run.steps) == result,
            false => run.replay == code,
        };
        let has_it = |source| self.records(source).runs().iter().any(is_it);
        has_it(source)
            || has_it(source.with_seed(None))
            || (source.is_drawn() && self.sketches().iter().any(|saved| saved.win == code))
    }

    pub fn friend_runs(&self, daily: Daily) -> Vec<FriendRun> {
        self.all_friend_runs().into_iter().filter(|run| run.daily == daily).collect()
    }

    /// The daily games that have a table of friends, the latest first.
    pub fn days_with_friends(&self) -> Vec<Daily> {
        let mut days = Vec::new();
        for run in self.all_friend_runs() {
            if let Err(index) = days.binary_search_by(|day| run.daily.cmp(day)) {
                days.insert(index, run.daily);
            }
        }
        days
    }

    pub fn friend_run(&self, id: RunId) -> Option<FriendRun> {
        self.load_friend_run(DocumentName::FriendRun(id))
    }

    /// A link that somebody else has made never costs the player a replay of their own.
    pub(crate) fn add_friend_run(&mut self, run: FriendRun) {
        if self.friend_run(run.id).is_none() {
            self.store.save_if_room(DocumentName::FriendRun(run.id), Document::FriendRun(run));
            self.prune_friend_runs();
        }
    }

    pub(crate) fn remove_friend_run(&mut self, id: RunId) {
        self.store.remove(DocumentName::FriendRun(id));
        self.store.retry_unsaved();
    }

    pub(super) fn prune_friend_runs(&mut self) {
        let all = self.all_friend_runs();
        let kept = within_limits(all.clone());
        for run in all.iter().filter(|run| kept.iter().all(|kept| kept.id != run.id)) {
            self.store.remove(DocumentName::FriendRun(run.id));
        }
        self.store.retry_unsaved();
    }

    fn all_friend_runs(&self) -> Vec<FriendRun> {
        let names = self.store.names(&[FRIEND_PREFIX]).into_iter();
        names.filter_map(|name| self.load_friend_run(name)).collect()
    }

    fn load_friend_run(&self, name: DocumentName) -> Option<FriendRun> {
        match self.store.load(name)? {
            Document::FriendRun(run) => Some(run),
            _ => None,
        }
    }
}

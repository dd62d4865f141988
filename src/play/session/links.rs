//! Opening an address: a link, or the same page again after a reload.

use super::Session;
use crate::play::navigation::HistoryEntry;
use crate::play::profile::SavedRun;
use crate::play::{Bookmark, Choice, Link};
use crate::replay::Check;

impl Session<'_> {
    /// Opens a link. After a reload, its history `entry` says what was on show.
    pub(super) fn open(&mut self, address: &str, entry: Option<HistoryEntry>) {
        let mut link = Link::parse(address, self.stage.today);
        let bookmark = entry.as_ref().map(|entry| &entry.bookmark);
        // The rules in a replay's address are there to be read: they are not the viewer's choice.
        let choice = link.choice.filter(|_| link.replay.is_none());
        let marked = bookmark.map(|bookmark| bookmark.choice);
        let choice = marked.filter(|it| Some(it.for_link()) == choice).or(choice).or(marked);
        let is_bare = choice.is_none() && link.replay.is_none();
        let is_watched = |code: &str| entry.as_ref().is_some_and(|it| it.trail.has_replay(code));
        let level = link.replay.take_if(|code| !is_watched(code) && holds_level(code));
        let choice = choice.unwrap_or_else(|| self.profile.last_choice());

        self.suspend();
        self.stage.put_replay(None);
        match (bookmark.filter(|bookmark| bookmark.choice == choice), level) {
            (Some(marked), Some(code)) if marked.ghost.as_deref() == Some(&code) => {
                self.restore(marked)
            }
            (_, Some(code)) => self.open_level(choice, code),
            _ if link.autopilot && link.replay.is_none() => self.begin_watch(choice),
            (Some(bookmark), None) => self.restore(bookmark),
            (None, None) => self.open_choice(choice),
        }
        self.report_unreadable();

        if let Some(id) = entry.as_ref().and_then(|entry| entry.sketch) {
            self.put_in_editor(Some(id));
        }
        let navigation = &mut *self.navigation;
        (navigation.trail, navigation.drafts) =
            entry.map(|entry| (entry.trail, entry.drafts)).unwrap_or_default();
        navigation.unread_link = (!link.is_understood).then(|| address.into());
        if let Some(code) = &link.replay {
            navigation.trail.include_replay(code);
        }
        for error in link.errors {
            self.report(error);
        }
        self.follow_trail();
        self.suit_view_to_mode();
        let kept = is_bare.then(|| self.profile.viewpoint().view_of(choice.rules.mode));
        self.navigation.view = link.view.or(kept).unwrap_or(self.navigation.view);
    }

    /// A level's link opens ready to play, with the run in its code as the ghost, or with the
    /// player's own unfinished race against that.
    fn open_level(&mut self, behind: Choice, code: String) {
        self.begin(behind);
        let is_of_it = |run: &SavedRun| run.ghost.as_deref() == Some(&code) && !run.is_set_aside;
        match self.profile.unfinished().into_iter().find(is_of_it) {
            Some(saved) => self.load_saved(saved, false),
            None => self.load_race(code.into()),
        }
    }

    /// Brings back the run that was on show, and no other.
    fn restore(&mut self, bookmark: &Bookmark) {
        let choice = bookmark.choice;
        if bookmark.run.is_none() && bookmark.ghost.is_none() {
            return self.open_choice(choice);
        }
        self.begin(choice);
        match (bookmark.run.and_then(|id| self.profile.saved_run(id, choice)), &bookmark.ghost) {
            (Some(saved), _) => self.load_saved(saved, bookmark.is_own),
            (None, Some(ghost)) => self.load_race(ghost.clone()),
            (None, None) => {}
        }
    }
}

/// Reads only the start of the code, which may be very long.
fn holds_level(code: &str) -> bool {
    Check::new(code.into()).is_ok_and(|check| check.replay().scenario.level().is_some())
}

//! Carrying out a [`PageIntent`], which concerns several parts at once.

use super::join::State;
use super::page_intent::PageIntent;
use crate::friends;
use crate::link::Link;
use crate::navigation::{BackStack, HistoryEntry};

impl State<'_> {
    pub(super) fn follow_page(&mut self, intent: PageIntent) {
        match intent {
            PageIntent::Open { address, state } => {
                self.open(&address, state.as_deref().and_then(HistoryEntry::parse));
            }
            PageIntent::Traverse { address, state } => {
                self.traverse(&address, state.as_deref().and_then(HistoryEntry::parse));
            }
            PageIntent::Adopt { ended } => self.launcher.adopt(ended, &mut self.context),
            PageIntent::Suspend => {
                self.suspend();
                self.retry_unsaved();
            }
            PageIntent::Refresh => {
                self.retry_unsaved();
                self.refresh();
            }
            PageIntent::Describe => self.context.game.describe(),
            PageIntent::Orient(orientation) => {
                let event = self.context.game.set_orientation(orientation);
                self.follow_game(event);
            }
            PageIntent::AskComputer => self.context.game.run_mut().plan_turns(),
            PageIntent::LoadMore => self.launcher.continue_loading(&mut self.context),
        }
    }

    /// Stores what storage has refused, in case there is room by now.
    pub(super) fn retry_unsaved(&mut self) {
        if self.context.profile.has_unsaved_data() {
            self.context.profile.retry_unsaved();
        }
    }

    /// Opens a link. After a reload, its history `entry` says what was on screen.
    fn open(&mut self, address: &str, entry: Option<HistoryEntry>) {
        let mut link = Link::parse(address, self.context.game.today());
        let is_bare = link.source.is_none() && link.replay.is_none() && entry.is_none();
        let is_watched =
            |code| entry.as_ref().is_some_and(|entry| entry.back_stack.has_replay(code));
        let is_watched = link.replay.as_ref().is_some_and(|replay| is_watched(&replay.code));
        let bookmark = entry.as_ref().map(|entry| &entry.bookmark);

        self.suspend();
        // A reload must not bring back a run that the player has taken out of its table.
        if let Some(replay) = link.replay.as_ref().filter(|_| !is_watched) {
            friends::add_to_table(replay, link.is_later_try, &mut self.context);
        }
        self.launcher.open_link(&mut link, bookmark, is_watched, &mut self.context);
        self.carry_out_requests();
        if let Some(id) = entry.as_ref().and_then(|entry| entry.sketch) {
            self.editor.resume(id);
        }
        let (back_stack, drafts) =
            entry.map(|entry| (entry.back_stack, entry.drafts)).unwrap_or_default();
        **self.drafts = drafts;
        self.navigation.open_link(back_stack, &link, address);
        link.errors.into_iter().for_each(|error| self.context.notices.report(error));
        self.follow_place();
        self.carry_out_requests();

        let mode = self.launcher.bookmark(self.context.game).shown().rules().mode;
        let last_view = is_bare.then(|| self.context.profile.view_settings().view_of(mode));
        self.navigation.open_view(link.view.or(last_view), mode);
    }

    /// The browser has gone to another entry: by Back or Forward, or to a link that was pasted.
    /// An entry of the game's own says only where to be, so the run stays as it is.
    fn traverse(&mut self, address: &str, entry: Option<HistoryEntry>) {
        match entry {
            Some(entry) => {
                self.suspend();
                self.launcher.drop_loading();
                self.navigation.restore(entry.back_stack, &mut self.context);
            }
            // A pasted link starts a back stack of its own, with the run waiting behind it.
            None => {
                let entry = HistoryEntry {
                    back_stack: BackStack::default(),
                    bookmark: self.launcher.bookmark(self.context.game),
                    drafts: **self.drafts,
                    sketch: self.editor.open_id(),
                };
                self.open(address, Some(entry));
            }
        }
    }
}

//! Moving between places, and keeping the stage in step with them.

use std::sync::Arc;

use super::Session;
use crate::play::navigation::{HistoryEntry, Place, Topic, Trail};
use crate::play::stage::Purpose;
use crate::play::{Cover, Screen, View};

impl Session<'_> {
    pub(super) fn go_to(&mut self, place: Place) {
        self.suspend();
        self.navigation.trail.go_to(place);
        self.follow_trail();
    }

    /// Goes to another game, leaving behind the link and the messages about the last.
    pub(super) fn move_on_to(&mut self, place: Place) {
        self.navigation.unread_link = None;
        self.navigation.withdraw(&[Topic::News, Topic::Problem]);
        self.go_to(place);
    }

    /// The browser has gone to another entry: by Back or Forward, or to a link that was pasted.
    /// An entry of the game's own says only where to be, so the run stays as it is.
    pub(super) fn traverse(&mut self, address: &str, state: Option<&str>) {
        let Some(entry) = state.and_then(HistoryEntry::parse) else {
            // A pasted link starts a trail of its own, with the run waiting behind it.
            let present = self.navigation.history_entry(&self.stage.bookmark());
            return self.open(address, Some(HistoryEntry { trail: Trail::default(), ..present }));
        };
        self.suspend();
        self.stage.loading = None;
        self.navigation.trail = entry.trail;
        self.follow_trail();
    }

    /// Leaves the innermost thing: a prompt, a dialog or the screen.
    pub(super) fn go_back(&mut self) {
        match self.navigation.cover(&self.stage) {
            Some(Cover::Progress) => self.cancel_loading(),
            Some(Cover::Question(_)) => _ = self.close_question(),
            Some(Cover::Result) => self.stage.is_result_dismissed = true,
            None if self.navigation.screen() == Screen::Board => {
                self.go_to(Place::Screen(Screen::Menu));
            }
            Some(Cover::Help) | None => {
                self.navigation.trail.go_back();
                self.follow_trail();
            }
        }
    }

    pub(super) fn toggle_help(&mut self) {
        match self.navigation.cover(&self.stage) {
            Some(Cover::Help) => self.go_back(),
            Some(Cover::Result) | None => self.go_to(Place::Help),
            Some(Cover::Progress | Cover::Question(_)) => {}
        }
    }

    /// Makes the stage show what the trail says.
    pub(super) fn follow_trail(&mut self) {
        self.navigation.question = None;
        self.listen_for_key(None);
        let wanted = self.navigation.trail.replay().cloned();
        if wanted.is_some() || self.navigation.screen() != Screen::Board {
            self.clear_result();
        }
        if self.navigation.screen() != Screen::Board && self.stage.run.is_trial() {
            // The drawing may change now, and the player's own game has been waiting.
            self.open_choice(self.profile.last_choice());
        }
        if wanted.as_ref() != self.replay_on_stage() {
            self.stage.loading.take_if(|loading| matches!(loading.purpose, Purpose::Watch));
            self.stage.put_replay(None);
            self.refresh_top_score();
            match wanted {
                Some(code) => self.load_replay(code),
                None if self.stage.hold.is_placeholder => self.open_choice(self.stage.run.choice),
                None => {}
            }
        }
        if self.navigation.screen() == Screen::Wardrobe {
            self.profile.review_feats();
        }
        if self.navigation.screen() == Screen::Editor && self.navigation.open_sketch.is_none() {
            self.put_in_editor(None);
        }
        if !self.is_on_board() {
            self.suspend();
        }
    }

    fn replay_on_stage(&self) -> Option<&Arc<str>> {
        let loading = self.stage.loading().filter(|it| matches!(it.purpose, Purpose::Watch));
        let viewed = self.stage.viewing().map(|viewing| viewing.playback.code());
        viewed.or(loading.map(|loading| loading.code()))
    }

    /// For the next visit to the bare address.
    pub(super) fn remember_view(&mut self) {
        let mode = self.stage.choice().rules.mode;
        let switched = (self.navigation.view != View::of(mode)).then_some(mode);
        self.profile.change_viewpoint(|viewpoint| viewpoint.switched = switched);
    }

    pub(super) fn suit_view_to_mode(&mut self) {
        let mode = self.stage.bookmark().shown().rules.mode;
        if mode != self.navigation.view_mode {
            (self.navigation.view, self.navigation.view_mode) = (View::of(mode), mode);
        }
    }
}

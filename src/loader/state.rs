//! Whether the second module has arrived, and what the game does until then.

use std::sync::OnceLock;

use leptos::attr::Attribute;
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use play::{GameState, Platform, RivalMove, Run, View};
use words::t;

use super::exports::Exports;
use crate::browser;

/// A run keeps its rivals for as long as it lasts, so they find their code here once it has come.
static RIVAL_MOVE: OnceLock<RivalMove> = OnceLock::new();

/// The state of the second module's download.
#[derive(Clone, Copy)]
pub struct Loader {
    exports: RwSignal<Option<&'static Exports>>,
    has_failed: RwSignal<bool>,
    /// This is a pointer because the fetch imports the features, and they import this file.
    fetch: fn(Self),
}

impl Loader {
    pub(super) fn new(fetch: fn(Self)) -> Self {
        Self { exports: RwSignal::new(None), has_failed: RwSignal::new(false), fetch }
    }

    /// Starts the download, or tries it again.
    pub(super) fn load(self) {
        self.has_failed.set(false);
        (self.fetch)(self);
    }

    /// Takes the result of the download, which is `None` if it failed.
    pub(super) fn finish(self, exports: Option<&'static Exports>) {
        match exports {
            Some(exports) => {
                RIVAL_MOVE.get_or_init(|| exports.rival_move);
                self.exports.set(Some(exports));
            }
            None => self.has_failed.set(true),
        }
    }

    pub(super) fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    /// The exports never change once they are here, so only a reader that must wait is subscribed.
    pub(super) fn exports(self) -> Option<&'static Exports> {
        self.exports_untracked().or_else(|| self.exports.get())
    }

    fn exports_untracked(self) -> Option<&'static Exports> {
        self.exports.try_get_untracked().flatten()
    }

    /// The platform that intents are carried out on.
    pub fn platform(self) -> Platform {
        browser::platform(|skill, seed, board, seat| match RIVAL_MOVE.get() {
            Some(rival_move) => rival_move(skill, seed, board, seat),
            // Only the autopilot's first turn is chosen while the game is held back.
            None => board.heading(),
        })
    }

    /// The view to draw. It is the flat board until the 3D one has arrived.
    pub fn drawable_view(self, wanted: View) -> View {
        if self.exports().is_some() { wanted } else { View::Flat }
    }

    /// Whether the game must take no step, since its rivals have not arrived.
    pub fn holds_back(self, state: &GameState) -> bool {
        let needs_rivals =
            |run: &Run| run.seats().rivals() > 0 || (run.has_autopilot() && !run.allows_help());
        state.live_run().is_some_and(needs_rivals) && self.exports().is_none()
    }

    /// The caption of a game that is held back.
    pub fn caption(self, state: &GameState) -> Option<String> {
        self.holds_back(state).then(|| t!(loader_waiting_for_rivals))
    }

    /// The root element has `data-loading` until the whole game is there.
    pub fn root_attribute(self) -> impl Attribute {
        custom_attribute("data-loading", move || self.exports().is_none())
    }
}

//! Which of the app's modules have arrived, and what the game does until they have.

use leptos::prelude::*;
use play::computer::Computer;
use play::{GameState, Run, View};

use super::computer::DownloadedComputer;
use super::download::{Download, Progress, Transfer};
use super::exports::{
    ArenaExports, BotsExports, DragonsExports, EditorExports, PanelsExports, ScreensExports,
};
use crate::sprites::Dragons;
use crate::widgets::lifetime::keep;

#[derive(Clone, Copy)]
pub struct Loader {
    pub(super) dragons: Download<DragonsExports>,
    pub(super) bots: Download<BotsExports>,
    pub(super) panels: Download<PanelsExports>,
    pub(super) screens: Download<ScreensExports>,
    pub(super) editor: Download<EditorExports>,
    pub(super) arena: Download<ArenaExports>,
}

impl Loader {
    /// The progress of the module that is worst off.
    pub(super) fn progress(self) -> Memo<Progress> {
        let transfers = self.transfers();
        Memo::new(move |_| {
            transfers.map(Transfer::progress).into_iter().fold(Progress::Arrived, Progress::max)
        })
    }

    pub(super) fn retry(self) {
        self.transfers().into_iter().for_each(Transfer::retry);
    }

    fn transfers(self) -> [Transfer; 6] {
        [
            self.bots.transfer,
            self.dragons.transfer,
            self.panels.transfer,
            self.screens.transfer,
            self.editor.transfer,
            self.arena.transfer,
        ]
    }

    /// What reads this runs again once the dragons have arrived.
    pub fn dragons(self) -> Option<Dragons> {
        self.dragons.exports().map(|exports| exports.dragons)
    }

    /// Calls `ask_again` when the bots arrive, unless they are here already.
    pub fn on_bots_arriving(self, ask_again: impl Fn() + 'static) {
        keep(RenderEffect::new(move |previous: Option<()>| {
            if self.bots.exports().is_some() && previous.is_some() {
                untrack(&ask_again);
            }
        }));
    }

    /// The computer's players, which have no answers until the bots have arrived.
    pub fn computer() -> &'static dyn Computer {
        &DownloadedComputer
    }

    /// Whether the game must take no step, since a bot in it cannot play yet.
    pub fn holds_back(self, state: &GameState) -> bool {
        let has_bots = |run: &Run| run.seats().rivals() > 0 || run.has_autopilot();
        state.live_run().is_some_and(has_bots) && self.bots.exports().is_none()
    }

    /// The view to draw. It is the flat board until the 3D one has arrived.
    pub fn drawable_view(self, wanted: View) -> View {
        if self.arena.exports().is_some() { wanted } else { View::Flat }
    }
}

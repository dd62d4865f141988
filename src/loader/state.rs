//! Which of the app's modules have arrived, and what the game does until they have.

use leptos::prelude::*;
use play::computer::Computer;
use play::{GameState, Run, View};
use words::t;

use super::computer::{ARRIVED, DownloadedComputer};
use super::download::{Download, Progress};
use super::exports::{
    ArenaExports, BotsExports, DragonsExports, EditorExports, PanelsExports, ScreensExports,
};
use crate::sprites::Dragons;
use crate::widgets::lifetime::keep;

#[derive(Clone, Copy)]
pub struct Loader {
    pub(super) dragons: Download<DragonsExports>,
    bots: Download<BotsExports>,
    pub(super) panels: Download<PanelsExports>,
    pub(super) screens: Download<ScreensExports>,
    pub(super) editor: Download<EditorExports>,
    pub(super) arena: Download<ArenaExports>,
    progress: Memo<Progress>,
}

impl Loader {
    pub(super) fn new(
        dragons: Download<DragonsExports>,
        bots: Download<BotsExports>,
        panels: Download<PanelsExports>,
        screens: Download<ScreensExports>,
        editor: Download<EditorExports>,
        arena: Download<ArenaExports>,
    ) -> Self {
        let progress = Memo::new(move |_| {
            let each = [panels.progress(), screens.progress(), editor.progress(), arena.progress()];
            each.into_iter().fold(dragons.progress().max(bots.progress()), Progress::max)
        });
        Self { dragons, bots, panels, screens, editor, arena, progress }
    }

    /// The progress of the module that is worst off.
    pub(super) fn progress(self) -> Memo<Progress> {
        self.progress
    }

    pub(super) fn retry(self) {
        self.dragons.retry();
        self.bots.retry();
        self.panels.retry();
        self.screens.retry();
        self.editor.retry();
        self.arena.retry();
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
    pub fn computer(self) -> &'static dyn Computer {
        if let Some(bots) = self.bots.exports() {
            ARRIVED.get_or_init(|| bots.computer);
        }
        &DownloadedComputer
    }

    /// Whether the game must take no step, since a bot in it cannot play yet.
    pub fn holds_back(self, state: &GameState) -> bool {
        let has_bots = |run: &Run| run.seats().rivals() > 0 || run.has_autopilot();
        state.live_run().is_some_and(has_bots) && self.bots.exports().is_none()
    }

    /// The caption of a game that is held back.
    pub fn caption(self, state: &GameState) -> Option<String> {
        self.holds_back(state).then(|| match state.run().seats().rivals() {
            0 => t!(loader_waiting_for_autopilot),
            _ => t!(loader_waiting_for_rivals),
        })
    }

    /// The view to draw. It is the flat board until the 3D one has arrived.
    pub fn drawable_view(self, wanted: View) -> View {
        if self.arena.exports().is_some() { wanted } else { View::Flat }
    }
}

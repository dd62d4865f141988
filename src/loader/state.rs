//! Which of the app's modules have arrived, and what the game does until they have.

use leptos::prelude::*;
use play::computer::Computer;
use play::profile::Codec;
use play::{GameState, Status, View};

use super::computer::DownloadedComputer;
use super::download::{Download, Exports, Progress, Transfer};
use super::exports::{
    ArenaExports, AutopilotExports, DragonsExports, EditorExports, Handover, OnlineExports,
    PanelsExports, RivalsExports, ScreensExports, StorageExports,
};
use super::language::{LanguageLoader, Messages};
use crate::sprites::Dragons;
use crate::widgets::Memo;
use crate::widgets::part::get_long_lived;

pub(super) static STORAGE_EXPORTS: Exports<StorageExports> = Exports::new();

#[derive(Clone, Copy)]
pub struct Loader {
    pub language: LanguageLoader,
    pub(super) storage: Download<StorageExports>,
    pub(super) rivals: Download<RivalsExports>,
    pub(super) autopilot: Download<AutopilotExports>,
    pub(super) dragons: Download<DragonsExports>,
    pub(super) panels: Download<PanelsExports>,
    pub(super) screens: Download<ScreensExports>,
    pub(super) editor: Download<EditorExports>,
    pub(super) arena: Download<ArenaExports>,
    pub(super) online: Download<OnlineExports>,
    pub(super) are_panels_postponed: Memo<bool>,
}

/// Whether the panels and screens have to wait. Building them and setting all text in the typeface
/// would stall a slow phone, so a first visit's game plays on without them until it next stops.
/// They also wait for their messages.
pub(super) fn postpone_panels_during_play(
    handover: &Handover,
    panels: Download<PanelsExports>,
) -> Memo<bool> {
    let (state, is_first_visit) = (handover.state, handover.address.is_none());
    let language = handover.language;
    let lack_messages = move || !language.has(Messages::Rest);
    let wait_for_stop = Memo::new(move |did_wait| {
        did_wait.copied().unwrap_or(is_first_visit)
            && (panels.exports().is_none()
                || lack_messages()
                || state.read().status() == Status::Playing)
    });
    Memo::new(move |_| wait_for_stop.get() || lack_messages())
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

    fn transfers(self) -> [Transfer; 9] {
        [
            self.storage.transfer,
            self.rivals.transfer,
            self.autopilot.transfer,
            self.dragons.transfer,
            self.panels.transfer,
            self.screens.transfer,
            self.editor.transfer,
            self.arena.transfer,
            self.online.transfer,
        ]
    }

    /// This loader, once what has arrived may be shown.
    pub(super) fn when_showing(self) -> Option<Self> {
        (!get_long_lived(self.are_panels_postponed)).then_some(self)
    }

    /// What reads this runs again once the dragons have arrived.
    pub fn dragons(self) -> Option<Dragons> {
        self.dragons.exports().map(|exports| exports.dragons)
    }

    /// Calls `ask_again` when the autopilot arrives, unless it is here already.
    pub fn on_autopilot_arriving(self, ask_again: impl Fn() + 'static) {
        self.autopilot.on_arriving(ask_again);
    }

    /// Calls `save_again` when documents can first be stored, unless they can already.
    pub fn on_storage_arriving(self, save_again: impl Fn() + 'static) {
        self.storage.on_arriving(save_again);
    }

    /// What reads and writes stored documents, once that has arrived.
    pub fn codec() -> Option<&'static Codec> {
        STORAGE_EXPORTS.get().map(|exports| exports.codec)
    }

    /// The computer's players, which have no answers until the bots have arrived.
    pub fn computer() -> &'static dyn Computer {
        &DownloadedComputer
    }

    /// Whether the game must take no step, since a bot in it cannot play yet.
    pub fn holds_back(self, state: &GameState) -> bool {
        state.live_run().is_some_and(|run| {
            run.seats().rivals() > 0 && self.rivals.exports().is_none()
                || run.has_autopilot() && self.autopilot.exports().is_none()
        })
    }

    /// The view to draw. It is the flat board until the 3D one has arrived.
    pub fn drawable_view(self, wanted: View) -> View {
        let is_here = self.arena.exports().is_some() && self.language.has(Messages::Rest);
        if is_here { wanted } else { View::Flat }
    }
}

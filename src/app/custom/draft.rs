use engine::Setup;
use leptos::prelude::*;
use play::DraftIntent;

use crate::app::handle::App;
use crate::widgets::Memo;

/// A handle on the rules that are being set.
#[derive(Clone, Copy)]
pub struct RulesDraft {
    app: App,
    pub setup: Memo<Setup>,
    /// A slider's changes wait here until it is let go, since each change of the draft is written
    /// to the history, and browsers allow only a few such writes a second.
    pending: RwSignal<Option<Setup>>,
}

impl RulesDraft {
    pub fn new(app: App) -> Self {
        let pending = RwSignal::new(None);
        let current = *app.game.read_untracked().source().rules();
        let setup =
            app.drafts.watch(move |drafts| pending.get().or(drafts.custom()).unwrap_or(current));
        Self { app, setup, pending }
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(self, select: fn(Setup) -> T) -> Memo<T> {
        Memo::new(move |_| select(self.setup.get()))
    }

    pub fn change(self, change: impl FnOnce(&mut Setup)) {
        self.commit_setup(self.changed(change));
    }

    /// Shows a change, which reaches the history only with [`Self::commit`].
    pub fn preview_change(self, change: impl FnOnce(&mut Setup)) {
        self.pending.set(Some(self.changed(change)));
    }

    pub fn commit(self) {
        self.commit_setup(self.setup.get_untracked());
    }

    fn commit_setup(self, setup: Setup) {
        self.app.send(DraftIntent::Custom(setup));
        self.pending.set(None);
    }

    fn changed(self, change: impl FnOnce(&mut Setup)) -> Setup {
        let mut setup = self.setup.get_untracked();
        change(&mut setup);
        setup
    }
}

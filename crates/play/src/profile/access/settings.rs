//! The settings, the view, the chosen speeds and the game that was played last.

use engine::{Mode, Rules, Speed};

use super::profile::Profile;
use crate::Source;
use crate::profile::documents::{ChosenSpeeds, Document, DocumentName, ViewSettings};
use crate::profile::settings::Settings;

impl Profile {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.refresh();
        change(&mut self.settings);
        self.store.save(DocumentName::Settings, Document::Settings(self.settings.clone()));
    }

    /// Remembers, for this visit, that this keyboard types `key` at the position `code`.
    pub(crate) fn learn_key_label(&mut self, code: String, key: String) {
        self.settings.bindings.learn_key_label(&code, &key);
        self.key_labels.retain(|(other, _)| *other != code);
        self.key_labels.push((code, key));
    }

    pub fn view_settings(&self) -> ViewSettings {
        match self.store.load(DocumentName::ViewSettings) {
            Some(Document::ViewSettings(view)) => view,
            _ => ViewSettings::default(),
        }
    }

    pub(crate) fn change_view_settings(&mut self, change: impl FnOnce(&mut ViewSettings)) {
        let stored = self.view_settings();
        let mut changed = stored;
        change(&mut changed);
        if changed != stored {
            self.store.save(DocumentName::ViewSettings, Document::ViewSettings(changed));
        }
    }

    /// The rules of `mode`, at the speed that the player last chose for it.
    pub fn rules_of(&self, mode: Mode) -> Rules {
        let chosen = self.chosen_speeds().of(mode).map(|speed| mode.setup().with_speed(speed));
        chosen.and_then(|setup| Rules::new(setup).ok()).unwrap_or(mode.into())
    }

    pub(crate) fn keep_speed(&mut self, mode: Mode, speed: Speed) {
        let mut speeds = self.chosen_speeds();
        speeds.set(mode, speed);
        self.store.save(DocumentName::Speeds, Document::Speeds(speeds));
    }

    fn chosen_speeds(&self) -> ChosenSpeeds {
        match self.store.load(DocumentName::Speeds) {
            Some(Document::Speeds(speeds)) => speeds,
            _ => ChosenSpeeds::default(),
        }
    }

    /// The game that the bare address opens.
    pub fn last_source(&self) -> Source {
        match self.store.load(DocumentName::LastSource) {
            Some(Document::LastSource(source)) => source,
            _ => Source::default(),
        }
    }

    /// A seed or a date is for one visit, so only the rules of a chosen seed are saved. A drawn
    /// level is not saved, since it cannot be opened without its link.
    pub(crate) fn save_last_source(&mut self, source: Source) {
        let lasting = match source {
            Source::Rules { .. } | Source::Quest(_) => source.with_seed(None),
            Source::Daily(_) | Source::Drawn { .. } | Source::Trial { .. } => return,
        };
        self.store.save(DocumentName::LastSource, Document::LastSource(lasting));
    }
}

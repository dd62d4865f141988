//! All that is kept between visits, in the formats of `docs/formats.md`.

mod backup;
mod document;
mod finished_run;
mod json;
mod overview;
mod progress;
mod records;
mod saved_run;
mod settings;
mod sketches;
mod sorted;
mod storage;
mod tallies;
mod troubles;
mod unfinished;
mod vault;
mod viewpoint;
mod wardrobe;

#[cfg(any(test, fuzzing))]
mod memory;

pub use backup::{ImportError, MAX_BACKUP_BYTES};
pub use finished_run::FinishedRun;
pub(super) use json::MAX_NUMBER;
#[cfg(any(test, fuzzing))]
pub use memory::MemoryStorage;
pub use overview::TableSummary;
pub use progress::Progress;
pub use records::Records;
pub use saved_run::SavedRun;
pub use settings::{Settings, Switch, Theme};
pub use sketches::{SavedSketch, SketchId};
pub use storage::{Refused, Storage};
#[cfg(test)]
pub(super) use tallies::MAX_TALLIES;
pub use tallies::Totals;
pub(super) use vault::Health;

use super::{Choice, RunId, Seeding};
use document::{Document, Name};
use vault::Vault;
use viewpoint::Viewpoint;
use wardrobe::Wardrobe;

/// The player's settings, records and unfinished runs.
///
/// Only the settings and the wardrobe are held in memory. The rest is read when it is asked for,
/// and each change reads its document again first, so that tabs add to each other's work.
pub struct Profile {
    vault: Vault,
    settings: Settings,
    wardrobe: Wardrobe,
    /// What this keyboard has been seen to type at the positions that are bound.
    caps: Vec<(String, String)>,
    /// What the player has been told, so that nothing is said twice.
    told_health: Health,
    told_causes: Vec<&'static str>,
}

impl Profile {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let mut profile = Self {
            vault: Vault::new(storage),
            settings: Settings::default(),
            wardrobe: Wardrobe::default(),
            caps: Vec::new(),
            told_health: Health::Sound,
            told_causes: Vec::new(),
        };
        profile.refresh();
        profile
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What the bare address opens.
    pub fn last_choice(&self) -> Choice {
        match self.vault.load(Name::LastChoice) {
            Some(Document::LastChoice(choice)) => choice,
            _ => Choice::default(),
        }
    }

    pub fn records(&self, choice: Choice) -> Records {
        match self.vault.load(Name::Records(choice.for_records())) {
            Some(Document::Records(records)) => records,
            _ => Records::default(),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.vault.is_blank()
    }

    /// Reads again what another tab may have changed.
    pub(super) fn refresh(&mut self) {
        self.settings = match self.vault.load(Name::Settings) {
            Some(Document::Settings(settings)) => settings,
            _ => Settings::default(),
        };
        self.caps.iter().for_each(|(code, key)| self.settings.bindings.note_cap(code, key));
        self.refresh_wardrobe();
    }

    pub(super) fn note_cap(&mut self, code: String, key: String) {
        self.settings.bindings.note_cap(&code, &key);
        self.caps.retain(|(other, _)| *other != code);
        self.caps.push((code, key));
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.refresh();
        change(&mut self.settings);
        self.vault.save(Name::Settings, Document::Settings(self.settings.clone()));
    }

    /// A seed or a date is for one visit, so only the rules of a chosen seed are remembered.
    /// A drawn level needs its link.
    pub(super) fn remember(&mut self, choice: Choice) {
        let lasting = match choice.seeding {
            Seeding::Fresh | Seeding::Quest(_) => choice,
            Seeding::Chosen(_) => Choice { seeding: Seeding::Fresh, ..choice },
            Seeding::Daily(_) | Seeding::Drawn(_) | Seeding::Trial(_) => return,
        };
        self.vault.save(Name::LastChoice, Document::LastChoice(lasting));
    }

    pub(super) fn change_records(&mut self, choice: Choice, change: impl FnOnce(&mut Records)) {
        let mut records = self.records(choice);
        change(&mut records);
        self.vault.save(Name::Records(choice.for_records()), Document::Records(records));
    }

    /// The top score then falls to the next best run's, which may be an unfinished one.
    pub(super) fn remove_from_records(&mut self, choice: Choice, id: RunId) {
        let counts =
            |run: &SavedRun| !run.is_practice && run.choice.for_records() == choice.for_records();
        let unfinished =
            self.unfinished().into_iter().filter(counts).filter_map(|run| run.score).max();
        self.change_records(choice, |records| {
            records.remove(id);
            records.top_score = records.top_score.max(unfinished.unwrap_or(0));
        });
    }
}

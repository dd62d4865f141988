use std::sync::Mutex;

use crate::RecordKey;
use crate::feats::{Feat, FeatProgress};
use crate::profile::documents::{Document, DocumentName, Wardrobe};
use crate::profile::settings::Settings;
use crate::profile::storage::{DocumentStore, FindCodec, Storage, StorageStatus, UnreadableData};

/// The player's settings, records, quest progress, levels and unfinished runs.
///
/// Only the settings, the wardrobe and the feats are held in memory. The rest is read when it is
/// asked for, and each change reads its document again first, so that tabs add to each other's work.
pub struct Profile {
    pub(super) store: DocumentStore,
    pub(super) settings: Settings,
    pub(super) wardrobe: Wardrobe,
    pub(super) feats: FeatProgress,
    /// These feats were done on this visit, and nothing has shown their prizes yet.
    pub(super) unannounced: Vec<&'static Feat>,
    /// This visit has changed the records, so they are not all an earlier release's.
    pub(super) has_begun_feats: bool,
    /// These tables have changed since the feats were checked. Any may have while this is `None`,
    /// as after another tab has stored something.
    pub(super) unchecked_tables: Option<Vec<RecordKey>>,
    /// The numbers of the dates that are known to count for the streak, in order. A date that counts
    /// always will, and a long streak would take a long time to read again for every label.
    pub(super) played_days: Mutex<Vec<u32>>,
    /// Each bound `KeyboardEvent.code`, with the character that this keyboard types there.
    pub(super) key_labels: Vec<(String, String)>,
    /// The player has been told this status, so it is not reported again.
    pub(super) reported_status: StorageStatus,
    pub(super) reported_unreadable: Vec<UnreadableData>,
}

impl Profile {
    pub fn new(storage: Box<dyn Storage>, codec: FindCodec) -> Self {
        let mut profile = Self {
            store: DocumentStore::new(storage, codec),
            settings: Settings::default(),
            wardrobe: Wardrobe::default(),
            feats: FeatProgress::default(),
            unannounced: Vec::new(),
            has_begun_feats: false,
            unchecked_tables: None,
            played_days: Mutex::default(),
            key_labels: Vec::new(),
            reported_status: StorageStatus::Working,
            reported_unreadable: Vec::new(),
        };
        profile.refresh();
        profile
    }

    /// Whether nothing of the game's is stored, as when the player has cleared the site's data.
    pub(crate) fn is_storage_empty(&self) -> bool {
        self.store.is_empty()
    }

    /// Reads again what another tab may have changed.
    pub(crate) fn refresh(&mut self) {
        self.settings = match self.store.load(DocumentName::Settings) {
            Some(Document::Settings(settings)) => settings,
            _ => Settings::default(),
        };
        for (code, key) in &self.key_labels {
            self.settings.bindings.learn_key_label(code, key);
        }
        self.refresh_wardrobe_and_feats();
        self.unchecked_tables = None;
        self.played_days = Mutex::default();
    }

    pub(super) fn refresh_wardrobe_and_feats(&mut self) {
        if let Some(Document::Wardrobe(stored)) = self.store.load(DocumentName::Wardrobe) {
            let earlier_bests = stored.earlier_bests.best_of(self.wardrobe.earlier_bests);
            self.wardrobe = Wardrobe { picks: stored.picks, earlier_bests };
        }
        self.feats.merge(self.stored_feats());
    }
}

//! What is wrong with storage, for the player to be told once.

use super::profile::Profile;
use crate::Source;
use crate::profile::documents::{DocumentName, FRIEND_PREFIX, RUN_PREFIXES, SKETCH_PREFIX};
use crate::profile::storage::UnreadableData;

impl Profile {
    /// Whether the last warning about storage, or the lack of one, is out of date.
    pub(crate) fn has_storage_changed(&self) -> bool {
        self.store.status() != self.reported_status
    }

    /// Whether storage has refused something, which a reload would then lose.
    pub fn has_unsaved_data(&self) -> bool {
        self.store.has_unsaved()
    }

    pub(crate) fn retry_unsaved(&mut self) {
        self.store.retry_unsaved();
    }

    /// What the player should know of storage now, if anything.
    pub(crate) fn take_storage_warning(&mut self) -> Option<String> {
        self.reported_status = self.store.status();
        self.reported_status.message()
    }

    /// What is wrong with the documents that a game of `source` reads. Each cause is returned once.
    pub(crate) fn take_unreadable_warnings(&mut self, source: Source) -> Vec<UnreadableData> {
        let mut names = self.store.names(&RUN_PREFIXES);
        names.extend(self.store.names(&[SKETCH_PREFIX, FRIEND_PREFIX]));
        names.extend([
            DocumentName::Settings,
            DocumentName::LastSource,
            DocumentName::Speeds,
            DocumentName::Wardrobe,
            DocumentName::Feats,
            DocumentName::QuestProgress,
            DocumentName::ViewSettings,
            DocumentName::Player,
            DocumentName::Records(source.into()),
        ]);
        let already_reported = self.reported_unreadable.len();
        for error in names.into_iter().filter_map(|name| self.store.read_error(name)) {
            let cause = UnreadableData::from(error);
            if !self.reported_unreadable.contains(&cause) {
                self.reported_unreadable.push(cause);
            }
        }
        self.reported_unreadable[already_reported..].to_vec()
    }
}

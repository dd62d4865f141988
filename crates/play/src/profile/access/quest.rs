//! The player's progress in the quest.

use super::profile::Profile;
use crate::profile::documents::{Document, DocumentName};
use crate::quest::{QuestLevel, QuestProgress};

impl Profile {
    pub fn progress(&self) -> QuestProgress {
        match self.store.load(DocumentName::QuestProgress) {
            Some(Document::QuestProgress(progress)) => progress,
            _ => QuestProgress::default(),
        }
    }

    /// Marks a level as won with these stars, or with no stars as skipped.
    pub(crate) fn pass_level(&mut self, level: &QuestLevel, stars: u8) {
        let mut progress = self.progress();
        progress.raise(level.id, stars);
        self.store.save(DocumentName::QuestProgress, Document::QuestProgress(progress));
    }
}

//! Storing the feats, and keeping the prizes of a release that had none.

use super::profile::Profile;
use crate::feats::{EarlierBests, FEATS, FeatProgress};
use crate::profile::documents::{Document, DocumentName};

impl Profile {
    /// Records with no feats beside them are an earlier release's, and unlock what they did there.
    /// Returns whether there were no feats.
    pub(super) fn keep_earlier_prizes(&mut self) -> bool {
        if self.has_begun_feats || self.store.load(DocumentName::Feats).is_some() {
            return false;
        }
        self.refresh_wardrobe_and_feats();
        let earned = EarlierBests {
            score: self.record_keys().map(|key| self.records(key).top_score).max().unwrap_or(0),
            streak: self.longest_streak().into(),
            stars: self.progress().total_stars(),
        };
        let stored = self.wardrobe.earlier_bests;
        if FEATS.iter().any(|feat| earned.unlocks(feat.prize) && !stored.unlocks(feat.prize)) {
            self.wardrobe.earlier_bests = stored.best_of(earned);
            self.store.save(DocumentName::Wardrobe, Document::Wardrobe(self.wardrobe.clone()));
        }
        true
    }

    /// This comes before any change to the records, so that they cannot pass for older ones.
    pub(super) fn begin_feats(&mut self) {
        if self.keep_earlier_prizes() {
            self.store_feats();
        }
        self.has_begun_feats = true;
    }

    pub(super) fn save_feats(&mut self) {
        let stored = self.stored_feats();
        self.feats.merge(stored);
        if self.feats != stored {
            self.store_feats();
        }
    }

    /// The records can prove the feats again, so no replay is removed to make room for them.
    fn store_feats(&mut self) {
        _ = self.store.store_all([(DocumentName::Feats, &Document::Feats(self.feats))]);
    }

    pub(super) fn stored_feats(&self) -> FeatProgress {
        match self.store.load(DocumentName::Feats) {
            Some(Document::Feats(feats)) => feats,
            _ => FeatProgress::default(),
        }
    }
}

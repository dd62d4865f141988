//! What the player wears and has earned.

use art::wardrobe::{Achievements, Category, WardrobeItem};

use super::profile::Profile;
use crate::profile::documents::{Document, DocumentName, Wardrobe};

impl Profile {
    pub fn wardrobe(&self) -> &Wardrobe {
        &self.wardrobe
    }

    /// Puts on an item that has been earned. An empty name goes back to the mode's own item.
    pub(crate) fn wear(&mut self, category: Category, name: &str) {
        self.refresh_wardrobe();
        let is_earned = |item: &WardrobeItem| {
            item.name == name && self.wardrobe.achievements.meet(item.requirement)
        };
        if name.is_empty() || category.items().iter().any(is_earned) {
            self.wardrobe.picks.set(category, name);
            self.store.save(DocumentName::Wardrobe, Document::Wardrobe(self.wardrobe.clone()));
        }
    }

    /// Unlocks the items that `achievements` earn, and returns those that are new.
    pub(crate) fn unlock_items(
        &mut self,
        achievements: Achievements,
    ) -> Vec<(Category, WardrobeItem)> {
        self.refresh_wardrobe();
        let unlocked = achievements.unlocked_since(self.wardrobe.achievements);
        if !unlocked.is_empty() {
            self.wardrobe.achievements = self.wardrobe.achievements.best_of(achievements);
            let document = Document::Wardrobe(self.wardrobe.clone());
            // The records can unlock them again, so no replay is removed to make room for this.
            _ = self.store.store_all([(DocumentName::Wardrobe, &document)]);
        }
        unlocked
    }

    /// Unlocks what the records earn, since they may be imported or older than the wardrobe.
    pub(crate) fn unlock_items_from_records(&mut self) {
        let score = self.highest_score();
        let (streak, stars) = (self.longest_streak().into(), self.progress().total_stars());
        self.unlock_items(Achievements { score, streak, stars });
    }
}

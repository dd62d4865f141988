//! What the player wears and has earned.

use art::wardrobe::Category;

use super::profile::Profile;
use crate::feats::{FEATS, Feat, FeatProgress, Measure};
use crate::profile::documents::{Document, DocumentName, Wardrobe};

impl Profile {
    pub fn wardrobe(&self) -> &Wardrobe {
        &self.wardrobe
    }

    pub fn feats(&self) -> &FeatProgress {
        &self.feats
    }

    /// Whether the player may wear the item of this name.
    pub fn owns(&self, item: &str) -> bool {
        Feat::earning(item).is_none_or(|feat| self.feats.is_done(feat))
            || self.wardrobe.earlier_bests.unlocks(item)
    }

    /// The feats whose prizes the player has neither seen in the wardrobe nor worn.
    pub fn new_prizes(&self) -> Vec<&'static Feat> {
        FEATS.iter().filter(|feat| self.is_new_prize(feat)).collect()
    }

    /// The next feat for which more stars would bring an item that the player lacks.
    pub fn next_star_prize(&self) -> Option<&'static Feat> {
        FEATS.iter().find(|feat| feat.measure == Measure::Stars && !self.owns(feat.prize))
    }

    /// Puts on an item that has been earned. An empty name goes back to the mode's own item.
    pub(crate) fn wear(&mut self, category: Category, name: &str) {
        self.refresh_wardrobe_and_feats();
        let is_listed = category.items().iter().any(|item| item.name == name);
        if name.is_empty() || (is_listed && self.owns(name)) {
            self.wardrobe.picks.set(category, name);
            self.store.save(DocumentName::Wardrobe, Document::Wardrobe(self.wardrobe.clone()));
            self.feats.see(name);
            self.save_feats();
        }
    }

    pub(crate) fn see_prizes(&mut self) {
        self.new_prizes().iter().for_each(|feat| self.feats.see(feat.prize));
        self.save_feats();
    }

    /// The feats whose prizes an end dialog should show. Each is returned once.
    pub(crate) fn take_unannounced(&mut self) -> Vec<&'static Feat> {
        let unannounced = std::mem::take(&mut self.unannounced);
        FEATS.iter().filter(|feat| unannounced.contains(feat) && self.is_new_prize(feat)).collect()
    }

    fn is_new_prize(&self, feat: &Feat) -> bool {
        self.feats.is_done(feat)
            && !self.feats.has_seen(feat.prize)
            && !self.wardrobe.earlier_bests.unlocks(feat.prize)
    }
}

//! What the player wears and has earned.

use super::Profile;
use super::document::{Document, Name};
use super::json::{Fields, ReadError, Writer, quoted};
use crate::wardrobe::{Feats, Picks, Shelf, Tag};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wardrobe {
    pub picks: Picks,
    pub feats: Feats,
}

impl Wardrobe {
    /// Keeps the best feats of both, and of the picks its own where it has made them.
    pub(super) fn merge(&mut self, other: Self) {
        self.feats = self.feats.best_of(other.feats);
        for shelf in Shelf::ALL {
            if self.picks.of(shelf).is_empty() {
                self.picks.set(shelf, other.picks.of(shelf));
            }
        }
    }

    pub(super) fn read(fields: &Fields<'_>) -> Result<Self, ReadError> {
        fields.version(VERSION)?;
        let mut picks = Picks::default();
        for shelf in Shelf::ALL {
            picks.set(shelf, &fields.optional::<String>(shelf.noun())?);
        }
        let feats = Feats {
            score: fields.optional("score")?,
            streak: fields.optional("streak")?,
            stars: fields.optional("stars")?,
        };
        Ok(Self { picks, feats })
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        fields.field("version", &VERSION);
        for shelf in Shelf::ALL {
            fields.field(shelf.noun(), &quoted(self.picks.of(shelf)));
        }
        fields.field("score", &self.feats.score).field("streak", &self.feats.streak);
        fields.field_if(self.feats.stars > 0, "stars", &self.feats.stars);
    }
}

impl Profile {
    pub fn wardrobe(&self) -> &Wardrobe {
        &self.wardrobe
    }

    /// Puts on a thing that has been earned, or with no name what the mode wears.
    pub(in crate::play) fn wear(&mut self, shelf: Shelf, name: &str) {
        self.refresh_wardrobe();
        let is_earned = |tag: &Tag| tag.name == name && self.wardrobe.feats.afford(tag.price);
        if name.is_empty() || shelf.tags().iter().any(is_earned) {
            self.wardrobe.picks.set(shelf, name);
            self.vault.save(Name::Wardrobe, Document::Wardrobe(self.wardrobe.clone()));
        }
    }

    /// Returns what `feats` newly earn.
    pub(in crate::play) fn note_feats(&mut self, feats: Feats) -> Vec<(Shelf, Tag)> {
        self.refresh_wardrobe();
        let earnings = feats.earnings_since(self.wardrobe.feats);
        if !earnings.is_empty() {
            self.wardrobe.feats = self.wardrobe.feats.best_of(feats);
            let document = Document::Wardrobe(self.wardrobe.clone());
            // The records hold them too, so this is not worth the room of anyone's replay.
            _ = self.vault.store_all([(Name::Wardrobe, &document)]);
        }
        earnings
    }

    /// Takes in the feats in the records, some of which may be imported, or older than the wardrobe.
    pub(in crate::play) fn review_feats(&mut self) {
        let score = self.highest_score();
        let (streak, stars) = (self.longest_streak().into(), self.progress().total_stars());
        self.note_feats(Feats { score, streak, stars });
    }

    pub(super) fn refresh_wardrobe(&mut self) {
        if let Some(Document::Wardrobe(Wardrobe { picks, feats })) = self.vault.load(Name::Wardrobe)
        {
            self.wardrobe = Wardrobe { picks, feats: feats.best_of(self.wardrobe.feats) };
        }
    }
}

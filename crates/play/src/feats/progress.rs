use super::list::{FEATS, Feat};
use super::measure::Measure;

/// The best that a player has reached in each measure, and which prizes they have seen.
///
/// Neither ever falls, so any two copies merge, and a prize outlasts the record that earned it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FeatProgress {
    bests: [u64; Measure::NAMED.len()],
    /// A flag for each of [`FEATS`].
    seen: [bool; FEATS.len()],
}

impl FeatProgress {
    pub fn best(&self, measure: Measure) -> u64 {
        self.bests[measure as usize]
    }

    pub fn is_done(&self, feat: &Feat) -> bool {
        self.best(feat.measure) >= feat.target.into()
    }

    pub fn done_count(&self) -> usize {
        FEATS.iter().filter(|feat| self.is_done(feat)).count()
    }

    /// The easiest feat of this measure that is still to do.
    pub fn next_in(&self, measure: Measure) -> Option<&'static Feat> {
        FEATS.iter().find(|feat| feat.measure == measure && !self.is_done(feat))
    }

    pub(crate) fn raise(&mut self, measure: Measure, value: u64) {
        self.bests[measure as usize] = self.best(measure).max(value);
    }

    pub(crate) fn has_seen(&self, prize: &str) -> bool {
        index_of(prize).is_some_and(|index| self.seen[index])
    }

    pub(crate) fn see(&mut self, prize: &str) {
        if let Some(index) = index_of(prize) {
            self.seen[index] = true;
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.bests.iter_mut().zip(other.bests).for_each(|(own, other)| *own = other.max(*own));
        self.seen.iter_mut().zip(other.seen).for_each(|(own, other)| *own |= other);
    }
}

fn index_of(prize: &str) -> Option<usize> {
    FEATS.iter().position(|feat| feat.prize == prize)
}

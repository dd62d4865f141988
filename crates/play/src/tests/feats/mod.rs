//! Feats and their prizes.

mod earning;
mod keeping;
mod showing;

use super::*;
use crate::feats::{FEATS, Feat, Measure};

const SMALL: &str = "?size=8x8&speed=manual&seed=1";

impl Tab {
    /// Whether the feat with this prize is done. No earlier release can have unlocked the prize.
    #[track_caller]
    fn has_done(&self, prize: &str) -> bool {
        let is_done = self.parts.profile.feats().is_done(Feat::earning(prize).unwrap());
        assert_eq!(self.parts.profile.owns(prize), is_done, "{prize}");
        is_done
    }

    fn best(&self, measure: Measure) -> u64 {
        self.parts.profile.feats().best(measure)
    }

    /// The prizes that the end dialog shows.
    fn prizes(&self) -> Vec<&str> {
        self.earned_feats().iter().map(|feat| feat.prize).collect()
    }

    fn new_prizes(&self) -> Vec<&str> {
        self.parts.profile.new_prizes().iter().map(|feat| feat.prize).collect()
    }

    fn eat_to(&mut self, score: u64) {
        while self.score() < score {
            self.eat(1);
        }
    }

    /// Ends the run where it stands, which a crash would not, since it may eat on the way.
    fn give_up(&mut self) {
        self.insist(GameIntent::Restart);
    }
}

fn feats_in(measure: Measure) -> impl Iterator<Item = &'static Feat> {
    FEATS.iter().filter(move |feat| feat.measure == measure)
}

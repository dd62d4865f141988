//! How a run's score stands beside the player's best.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::Run;

impl Run {
    /// Whether it has begun and will be entered in the records.
    pub fn counts(&self) -> bool {
        !self.replay.is_practice && self.game.steps() > 0 && !self.is_trial()
    }

    /// A race's record has to beat the ghost too.
    pub fn is_new_record(&self) -> bool {
        self.counts() && self.game.apples_eaten() > 0 && self.beats_record(self.game.score())
    }

    pub fn beats_record(&self, score: u32) -> bool {
        !self.has_seats()
            && !self.choice.is_level()
            && u64::from(score) > self.score_to_beat
            && self.ghost().is_none_or(|ghost| score > ghost.final_score())
    }

    /// Such as "4 short of your best of 27".
    pub fn gap_to_best(&self) -> Option<String> {
        let (score, best) = (u64::from(self.game().score()), self.score_to_beat);
        (best > 0).then(|| match score.cmp(&best) {
            Greater => format!("{} more than your best of {best}", score - best),
            Equal => "Level with your best".into(),
            Less => format!("{} short of your best of {best}", best - score),
        })
    }
}

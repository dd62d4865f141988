//! How a run's score stands beside the player's best.

use std::cmp::Ordering::{Equal, Greater, Less};

use words::t;

use super::state::Run;
use crate::source::Source;

/// A level can be most of the way to its goal with no apple eaten. Fewer steps are soon made again.
const STEPS_WORTH_KEEPING: u32 = 20;

impl Run {
    /// The top score when the run began, or one that another run has set since.
    pub fn score_to_beat(&self) -> u64 {
        self.score_to_beat
    }

    pub(crate) fn set_score_to_beat(&mut self, score: u64) {
        self.score_to_beat = score;
    }

    /// Whether the run has begun and will be entered in the records.
    pub fn counts(&self) -> bool {
        self.is_earning() && !self.is_slow()
    }

    /// Whether the run has begun and can earn something, if only the one star of the slower speed.
    pub(crate) fn is_earning(&self) -> bool {
        !self.replay.is_practice && self.game.steps() > 0 && !self.is_trial()
    }

    /// Whether the player would miss the run if it ended here.
    pub(crate) fn has_progress(&self) -> bool {
        let is_far_into_level = self.level().is_some() && self.game.steps() >= STEPS_WORTH_KEEPING;
        let has_achieved_something = if self.options.scores_points {
            self.game.apples_eaten() > 0 || is_far_into_level
        } else {
            self.is_earning()
        };
        has_achieved_something && !self.status.has_ended() && !self.is_demo && !self.is_trial()
    }

    pub fn is_new_record(&self) -> bool {
        self.counts() && self.game.apples_eaten() > 0 && self.beats_record()
    }

    /// Announces a new record. That of a race is not the one that other games have to beat.
    pub fn record_headline(&self) -> String {
        match self.source {
            Source::Rules { .. } if self.ghost.is_some() => t!(record_new_in_race),
            _ => t!(record_new),
        }
    }

    /// In a race, a record has to beat the ghost too.
    pub(crate) fn beats_record(&self) -> bool {
        let score = self.game.score();
        self.options.scores_points
            && !self.source.is_level()
            && u64::from(score) > self.score_to_beat
            && self.ghost().is_none_or(|ghost| score > ghost.final_score())
    }

    /// Such as "4 short of your best of 27".
    pub fn gap_to_best(&self) -> Option<String> {
        let (score, best) = (u64::from(self.game.score()), self.score_to_beat);
        (best > 0).then(|| match score.cmp(&best) {
            Greater => t!(best_beaten, gap = score - best, best),
            Equal => t!(best_equalled),
            Less => t!(best_missed, gap = best - score, best),
        })
    }
}

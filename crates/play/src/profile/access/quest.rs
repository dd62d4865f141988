//! The player's progress in the quest.

use super::profile::Profile;
use crate::profile::documents::{Document, DocumentName};
use crate::quest::{QuestLevel, QuestProgress};
use crate::run::Run;

const FAILURES_BEFORE_SLOW_SPEED: u64 = 3;

impl Profile {
    pub fn progress(&self) -> QuestProgress {
        match self.store.load(DocumentName::QuestProgress) {
            Some(Document::QuestProgress(progress)) => progress,
            _ => QuestProgress::default(),
        }
    }

    /// Marks a level as won with these stars, or with no stars as skipped.
    pub(crate) fn pass_level(&mut self, level: &QuestLevel, stars: u8) {
        self.change_progress(&|progress| progress.stars.raise(level.id, stars));
    }

    pub(crate) fn keep_level_slow(&mut self, level: &QuestLevel, is_slow: bool) {
        self.change_progress(&|progress| progress.set_slow(level, is_slow));
    }

    /// Whether the player has failed the level of `run` so often that a slower speed is on offer.
    pub fn offers_slow_speed(&self, run: &Run) -> bool {
        run.may_be_slow() && !run.is_slow() && {
            let totals = self.records(run.source()).totals();
            totals.games.saturating_sub(totals.wins) >= FAILURES_BEFORE_SLOW_SPEED
        }
    }

    fn change_progress(&mut self, change: &dyn Fn(&mut QuestProgress)) {
        let mut progress = self.progress();
        change(&mut progress);
        self.store.save(DocumentName::QuestProgress, Document::QuestProgress(progress));
    }
}

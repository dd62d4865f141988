//! Keeping an unfinished run in storage, so that one tab plays it at a time.

use super::Session;
use crate::play::navigation::Topic;
use crate::play::profile::{MAX_NUMBER, SavedRun};
use crate::play::stage::Hold;
use crate::replay::ReplayError;

/// On fast-forward the autopilot eats faster than a long run can be written.
const FAST_SAVE_MILLIS: u64 = 1_000;

pub(super) const FINISHED_ELSEWHERE: &str = "That game has moved on, or been finished elsewhere.";

impl Session<'_> {
    /// The player has started or resumed the run, which makes it this tab's.
    pub(super) fn note_playing(&mut self) {
        self.stage.hold.is_own = true;
        self.stage.hold.is_placeholder = false;
        self.navigation.unread_link = None;
        let run = &self.stage.run;
        if run.choice.date() == Some(self.stage.today) && !run.replay().is_practice {
            self.profile.change_records(run.choice, |records| records.played_on_the_day = true);
        }
        // The rules of a race are somebody else's choice.
        if run.ghost().is_none() && !self.stage.is_watch() {
            self.profile.remember(run.choice);
            self.remember_view();
        }
        self.save_run();
    }

    /// Follows each step. It saves at every apple, since a tab can crash without warning.
    pub(super) fn keep_progress(&mut self, score_before: u32) {
        let game = self.stage.game();
        let has_news = game.steps() == 1 || game.last_step().ate || game.score() != score_before;
        let has_news = has_news || game.standings().result.is_some();
        if game.outcome().is_some() {
            // A long run may have begun on another date.
            self.stage.today = self.platform.today();
            self.note_trial();
            self.end_run();
        } else if has_news && !self.has_just_saved() {
            self.save_run();
        }
    }

    fn has_just_saved(&self) -> bool {
        let since = (self.platform.unix_millis)().abs_diff(self.stage.hold.saved_at);
        self.stage.rate() > 1 && since < FAST_SAVE_MILLIS
    }

    /// Writes the run and any top score that it holds, unless this copy is stale.
    pub(super) fn save_run(&mut self) {
        let run = &self.stage.run;
        let has_begun = run.game().steps() > 0 || self.stage.hold.stamp.is_some();
        let is_fleeting = self.stage.is_watch() || run.is_trial();
        if !has_begun || run.phase().has_ended() || is_fleeting {
            return;
        }
        let stored = self.stored_copy();
        let is_copied = stored.as_ref().is_some_and(|earlier| earlier.is_copied);
        if self.catch_up_with(stored) {
            return;
        }
        let (run, score) = (&self.stage.run, self.stage.run.game().score().into());
        if run.counts() && score > self.stage.top_score {
            self.profile.change_records(run.choice, |all| all.top_score = all.top_score.max(score));
            self.refresh_top_score();
        }
        match self.to_saved(is_copied) {
            Ok(saved) => {
                let stamp = Some(saved.stamp);
                self.stage.hold =
                    Hold { stamp, saved_at: saved.time, is_own: true, ..self.stage.hold };
                self.profile.save_run(saved);
            }
            Err(error) => self.report(format!("The game cannot be saved. {error}")),
        }
    }

    fn to_saved(&self, is_copied: bool) -> Result<SavedRun, ReplayError> {
        let run = &self.stage.run;
        Ok(SavedRun {
            id: run.id,
            choice: run.choice,
            replay: run.replay().to_code()?.into(),
            ghost: run.ghost().map(|ghost| ghost.code().clone()),
            score_to_beat: run.score_to_beat,
            score: Some(run.game().score().into()),
            steps: run.game().steps().into(),
            time: (self.platform.unix_millis)(),
            stamp: (self.platform.fresh_id)() & MAX_NUMBER,
            is_practice: run.replay().is_practice,
            shows_hints: run.shows_hints(),
            has_autopilot: run.autopilot().is_some(),
            is_set_aside: false,
            is_copied,
        })
    }

    fn stored_copy(&self) -> Option<SavedRun> {
        self.profile.saved_run(self.stage.run.id, self.stage.run.choice)
    }

    /// Replaces the run if another tab has played on or ended it, and says whether it did.
    pub(super) fn catch_up(&mut self) -> bool {
        self.stage.hold.stamp.is_some() && self.catch_up_with(self.stored_copy())
    }

    fn catch_up_with(&mut self, stored: Option<SavedRun>) -> bool {
        let Some(stamp) = self.stage.hold.stamp else { return false };
        match &stored {
            Some(saved) if saved.stamp == stamp => return false,
            // The site's data has been cleared, so the run is simply not saved.
            None if self.profile.is_blank() => {
                self.stage.hold.stamp = None;
                return false;
            }
            _ => {}
        }
        self.navigation.resumes_after_question = false;
        self.navigation.question.take_if(|question| question.is_about_the_stage());
        self.begin(self.stage.run.choice);
        match stored {
            Some(saved) => self.load_saved(saved, false),
            None => self.navigation.tell(Topic::News, FINISHED_ELSEWHERE),
        }
        true
    }

    /// Keeps the run for the menu to list, since another tab may be in the middle of it.
    pub(super) fn set_run_aside(&mut self) {
        if let Some(saved) = self.stored_copy() {
            self.profile.save_run(SavedRun { is_set_aside: true, ..saved });
            self.navigation.tell(Topic::News, "The unfinished game is kept in the menu.");
        }
    }
}

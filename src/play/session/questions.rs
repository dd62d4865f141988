//! Asking first, so that no single slip ends a run, turns it into practice or removes it.

use super::{Question, Session};
use crate::play::Phase;

impl Session<'_> {
    /// Asks only where the run has something to lose by it.
    pub(super) fn ask_if_costly(&mut self, question: Question) {
        let (stage, run) = (&self.stage, &self.stage.run);
        let is_costly = match question {
            // A run that this tab has not played is set aside, not ended.
            Question::Restart => {
                let is_in_hand = stage.hold.is_own && !stage.is_watch() && !run.phase().has_ended();
                let has_progress =
                    if run.has_seats() { run.counts() } else { run.game().apples_eaten() > 0 };
                is_in_hand && has_progress && !run.is_trial()
            }
            _ => run.counts(),
        };
        if is_costly { self.ask(question) } else { self.act_on(question) }
    }

    pub(super) fn ask(&mut self, question: Question) {
        // A snake that moves by the clock stays paused, until the player is ready for it again.
        let resumes = self.stage.phase() == Phase::Playing && self.stage.run.is_manual();
        self.navigation.question = Some(question);
        self.navigation.resumes_after_question = resumes;
        self.suspend();
    }

    pub(super) fn confirm(&mut self) {
        self.catch_up();
        if let Some(question) = self.close_question() {
            self.act_on(question);
        }
    }

    pub(super) fn close_question(&mut self) -> Option<Question> {
        let question = self.navigation.question.take()?;
        if self.navigation.resumes_after_question {
            self.stage.run.set_paused(false);
        }
        Some(question)
    }

    fn act_on(&mut self, question: Question) {
        match question {
            Question::Restart => self.start_over(),
            Question::Finish => {
                self.stage.run.finish();
                self.end_run();
            }
            Question::Hints => self.practise(|stage| stage.run.toggle_hints()),
            Question::Autopilot => self.practise(|stage| stage.start_autopilot()),
            Question::Discard(id, choice) => self.discard(id, choice),
            Question::DeleteSketch(id) => self.delete_sketch(id),
            Question::Remove(id, choice) => {
                self.profile.remove_from_records(choice, id);
                self.refresh_top_score();
            }
        }
    }
}

//! What a run leaves behind: its entry in the records, the top score and what it has earned.

use super::Session;
use crate::play::profile::{FinishedRun, Totals};
use crate::play::{Choice, Phase, Run, Seeding, Stage};
use crate::wardrobe::Feats;

impl Session<'_> {
    /// Enters the run as it stands and removes its save, unless this copy is stale. Says whether
    /// the run is still on the stage.
    pub(super) fn end_run(&mut self) -> bool {
        if self.catch_up() {
            return false;
        }
        let run = &self.stage.run;
        if run.counts() || self.stage.hold.stamp.is_some() {
            let result = result_of(run, (self.platform.unix_millis)());
            self.profile.finish_run(run.id, run.choice, result, (self.platform.fresh_id)());
            self.stage.hold.stamp = None;
            self.refresh_top_score();
            self.note_feats();
        }
        true
    }

    fn note_feats(&mut self) {
        if self.stage.run.counts() {
            self.note_stars();
            let (run, stars) = (&self.stage.run, self.profile.progress().total_stars());
            let streak = run.choice.date().map_or(0, |_| self.profile.streak(self.stage.today));
            let feats = Feats { score: run.game().score().into(), streak: streak.into(), stars };
            self.stage.earnings = self.profile.note_feats(feats);
        }
    }

    /// Makes a change that turns the run into practice. What has counted so far is entered as a
    /// finished run, and the rest is a new one.
    pub(super) fn practise(&mut self, change: impl FnOnce(&mut Stage)) {
        if self.stage.run.counts() {
            if !self.end_run() {
                return;
            }
            self.stage.run.id = self.fresh_run_id();
        }
        change(&mut self.stage);
        self.stage.hold.is_placeholder = false;
        self.save_run();
    }

    /// Reads the top score again, and with it what the run has to beat.
    pub(super) fn refresh_top_score(&mut self) {
        let (choice, is_race) = (self.stage.choice(), self.stage.ghost().is_some());
        let records = self.profile.records(choice);
        let mut top_score = records.top_score;
        // A race is entered with the chosen seeds, but is no record unless it beats the others too.
        if is_race && matches!(choice.seeding, Seeding::Chosen(_)) {
            top_score = top_score.max(self.profile.records(Choice::fresh(choice.rules)).top_score);
        }
        let stage = &mut *self.stage;
        stage.top_score = top_score;
        if stage.viewing().is_some() {
            return;
        }
        if top_score > stage.game().score().into() || stage.phase() == Phase::Ready {
            // Another run has set it.
            stage.run.score_to_beat = top_score;
        } else if stage.run.score_to_beat > top_score {
            // The run that it had to beat has been removed.
            stage.run.score_to_beat = records.best_runs().first().map_or(0, |best| best.score);
        }
    }
}

/// What the records get of a run that ends at `time`.
pub(super) fn result_of(run: &Run, time: u64) -> Option<(FinishedRun, Totals)> {
    let game = run.game();
    let (score, steps) = (game.score().into(), game.steps().into());
    run.counts().then(|| {
        let replay = run.replay().to_code().unwrap_or_default();
        let apples = if run.has_seats() { game.standings().apples } else { game.apples_eaten() };
        // A match among people always ends with one of them winning.
        let could_be_lost = !run.choice.is_match() || run.seats().rivals() > 0;
        let is_win = run.phase() == Phase::Won && could_be_lost;
        (
            FinishedRun { id: run.id, time, score, steps, splits: run.splits(), replay },
            Totals { games: 1, wins: is_win.into(), apples: apples.into(), steps },
        )
    })
}

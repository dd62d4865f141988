//! Putting another run on the stage.

use super::Session;
use crate::game::Scenario;
use crate::play::stage::Hold;
use crate::play::{Choice, Run, RunId};

impl Session<'_> {
    /// Resumes the last unfinished run of `choice`, or sets up a new one.
    pub(super) fn open_choice(&mut self, choice: Choice) {
        self.begin(choice);
        self.stage.hold.is_placeholder = true;
        if let Some(saved) = self.profile.run_to_resume(choice) {
            self.load_saved(saved, false);
        }
    }

    /// Puts a new run on the stage. The one before must have been saved or ended.
    ///
    /// The last choice stands in for a level that is not at hand.
    pub(super) fn begin(&mut self, choice: Choice) {
        let Some(scenario) = self.scenario_of(choice) else {
            let last = self.profile.last_choice().for_link();
            return self.begin_with(last, last.scenario());
        };
        // The ghost of a drawn level is its link, and so stays.
        let ghost = choice.is_drawn().then(|| self.stage.run.take_ghost()).flatten();
        self.begin_with(choice, scenario);
        self.stage.run.race(ghost);
    }

    pub(super) fn begin_with(&mut self, choice: Choice, scenario: Scenario) {
        let seed = choice.seed().unwrap_or_else(self.platform.fresh_seed);
        let run = Run::of(self.fresh_run_id(), choice, scenario, seed);
        self.stage.loading = None;
        self.stage.put_run(run, Hold::default());
        self.refresh_top_score();
    }

    pub(super) fn begin_watch(&mut self, choice: Choice) {
        self.begin(choice);
        self.stage.hold.began_as_watch = true;
        self.stage.start_autopilot();
    }

    /// Begins a new run with the same choice and ghost.
    pub(super) fn start_over(&mut self) {
        if !self.stage.hold.is_own {
            self.set_run_aside();
        } else if !self.stage.run.phase().has_ended() && !self.end_run() {
            return;
        }
        let ghost = self.stage.run.take_ghost();
        self.begin(self.stage.run.choice);
        self.stage.run.race(ghost);
        self.refresh_top_score();
        self.start_if_ready();
    }

    /// Replaces a run that has ended. A race is over once it is left.
    pub(super) fn clear_result(&mut self) {
        match self.stage.run.ghost() {
            _ if !self.stage.run.phase().has_ended() => {}
            Some(_) if !self.stage.run.choice.is_drawn() => self.leave_race(),
            _ => self.begin(self.stage.run.choice),
        }
    }

    /// Brings the player's own game back in place of a race that is not under way.
    pub(super) fn leave_race(&mut self) {
        match self.stage.run.choice {
            _ if self.stage.hold.stamp.is_some() => {}
            same if same.date().is_some() || same.quest_number().is_some() => self.begin(same),
            _ => self.open_choice(self.profile.last_choice()),
        }
    }

    pub(super) fn fresh_run_id(&self) -> RunId {
        RunId::new((self.platform.fresh_id)())
    }
}

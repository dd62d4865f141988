//! Going back to an earlier step of the run, by playing its recording again up to there.

use super::Session;
use crate::autopilot::WayOut;
use crate::play::navigation::Topic;
use crate::play::splits::Stopwatch;
use crate::play::stage::{Hold, Purpose};
use crate::replay::{Check, Playback};

const REWIND_STEPS: u32 = 5;

impl Session<'_> {
    pub(super) fn rewind(&mut self) {
        self.rewind_to(self.stage.run.game().steps().saturating_sub(REWIND_STEPS), None);
    }

    pub(super) fn undo(&mut self) {
        if !self.catch_up() && self.stage.run.can_undo() {
            let replay = self.stage.run.replay();
            self.go_back_to(replay.steps() - 1, replay.is_practice, Purpose::Undo);
        }
    }

    /// Goes back to the last step from which the snake could have lived, as practice.
    pub(super) fn try_from_here(&mut self) {
        let check = self.stage.run.replay().to_code().and_then(|code| Check::new(code.into()));
        self.load(Purpose::Search, check, None);
    }

    pub(super) fn rewind_to_way_out(&mut self, mut lost: Playback) {
        let found = WayOut::last(lost.replay().steps(), &mut |steps| {
            lost.seek(steps);
            lost.game().clone()
        });
        match found {
            Some(way_out) => self.rewind_to(way_out.start, Some(way_out)),
            None => {
                self.stage.is_result_dismissed = true;
                self.navigation.tell(Topic::News, "No way out of this one could be found.");
            }
        }
    }

    fn rewind_to(&mut self, steps: u32, way_out: Option<WayOut>) {
        self.go_back_to(steps, true, Purpose::Rewind(way_out));
    }

    fn go_back_to(&mut self, steps: u32, is_practice: bool, purpose: Purpose) {
        let mut replay = self.stage.run.replay().clone();
        replay.truncate(steps);
        replay.is_practice = is_practice;
        let ghost = self.stage.run.ghost().map(|ghost| ghost.code().clone());
        let check = replay.to_code().and_then(|code| Check::new(code.into()));
        self.load(purpose, check, ghost);
    }

    pub(super) fn go_on_from_earlier(
        &mut self,
        earlier: Playback,
        stopwatch: Stopwatch,
        ghost: Option<Playback>,
    ) {
        // A run that has ended stays ended, so what goes on is a new one.
        if self.stage.run.phase().has_ended() {
            self.stage.run.id = self.fresh_run_id();
            (self.stage.hold, self.stage.is_result_dismissed) = (Hold::default(), false);
        }
        self.stage.run.load(earlier, stopwatch, ghost);
        self.stage.note_jump();
        self.save_run();
    }
}

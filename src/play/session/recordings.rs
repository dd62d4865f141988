//! Opening recordings: replays, ghosts, saved runs and rewinds.
//!
//! Each has to be played through first. A short one is done at once, and a long one goes on with
//! the ticks that follow.

use std::sync::Arc;

use super::Session;
use super::results::result_of;
use crate::play::navigation::Place;
use crate::play::profile::SavedRun;
use crate::play::stage::{Hold, Loaded, Loading, Purpose};
use crate::play::{Choice, Run, RunId, Screen};
use crate::replay::{Check, ReplayError};

impl Session<'_> {
    pub(super) fn load_replay(&mut self, code: Arc<str>) {
        self.load(Purpose::Watch, Check::new(code), None);
    }

    /// Starts the replay's rules and seed beside its ghost, leaving any unfinished run saved.
    pub(super) fn race(&mut self, code: Arc<str>) {
        self.move_on_to(Place::Screen(Screen::Board));
        self.load_race(code);
    }

    pub(super) fn load_race(&mut self, code: Arc<str>) {
        match Check::new(code) {
            Ok(check) if !check.replay().scenario.can_be_raced() => {
                self.report("A match can be watched, but not raced.");
            }
            Ok(check) => {
                let choice = Choice::for_race(check.replay(), self.stage.today);
                self.load(Purpose::Race(choice), Ok(check), None);
            }
            Err(error) => self.report(error.to_string()),
        }
    }

    pub(super) fn load_saved(&mut self, saved: SavedRun, is_own: bool) {
        let (check, ghost) = (check_of(&saved), saved.ghost.clone());
        self.load(Purpose::Resume { saved, is_own }, check, ghost);
    }

    /// Ends an unfinished run where it stands.
    pub(super) fn discard(&mut self, id: RunId, choice: Choice) {
        if self.stage.run.id == id {
            if self.end_run() {
                self.begin(choice);
            }
        } else if let Some(saved) = self.profile.saved_run(id, choice) {
            let check = check_of(&saved);
            self.load(Purpose::Discard(saved), check, None);
        }
    }

    pub(super) fn load(
        &mut self,
        purpose: Purpose,
        check: Result<Check, ReplayError>,
        ghost: Option<Arc<str>>,
    ) {
        let ghost = ghost.map(Check::new).transpose();
        match (check, ghost) {
            (Ok(check), Ok(ghost)) => {
                self.stage.loading = Some(Loading::new(purpose, check, ghost));
                self.continue_loading();
            }
            (Err(error), _) | (_, Err(error)) => self.refuse(purpose, error),
        }
    }

    pub(super) fn continue_loading(&mut self) {
        let Some(mut loading) = self.stage.loading.take() else { return };
        match loading.work(self.platform) {
            Ok(false) => self.stage.loading = Some(loading),
            Ok(true) => self.use_loaded(loading.finish()),
            Err(error) => self.refuse(loading.purpose, error),
        }
    }

    pub(super) fn cancel_loading(&mut self) {
        match self.stage.loading.take().map(|loading| loading.purpose) {
            Some(Purpose::Watch) => self.close_replay(),
            // A reload must not start it loading all over again.
            _ => self.stage.hold.is_placeholder = false,
        }
    }

    fn refuse(&mut self, purpose: Purpose, error: ReplayError) {
        match purpose {
            Purpose::Watch => {
                let (trail, unread) = (&self.navigation.trail, &self.navigation.unread_link);
                let link = trail.replay().filter(|_| trail.is_at_start());
                let link = unread.clone().or(link.map(|code| format!("#replay={code}")));
                self.close_replay();
                self.navigation.unread_link = link;
                self.report(error.to_string());
            }
            Purpose::Race(_) | Purpose::Rewind(_) | Purpose::Undo | Purpose::Search => {
                self.report(error.to_string())
            }
            Purpose::Resume { .. } => {
                self.report(format!("The saved game cannot be resumed. {error}"));
            }
            // There is nothing to enter.
            Purpose::Discard(saved) => self.finish_unless_played_on(&saved, None),
        }
    }

    fn use_loaded(&mut self, Loaded { purpose, playback, stopwatch, ghost }: Loaded) {
        let seed = playback.replay().seed;
        match purpose {
            Purpose::Watch => {
                self.stage.put_replay(Some(playback));
                self.stage.pause_replay(self.navigation.trail.shows_help());
            }
            Purpose::Race(choice) => {
                self.begin_with(choice, playback.replay().scenario.clone());
                self.stage.run.race(Some(playback));
            }
            Purpose::Resume { saved, is_own } => {
                let mut run = Run::new(saved.id, saved.choice, seed);
                run.load(playback, stopwatch, ghost);
                self.put_saved(run, &saved, is_own);
            }
            Purpose::Discard(saved) => {
                let mut run = Run::new(saved.id, saved.choice, seed);
                run.load(playback, stopwatch, None);
                self.finish_unless_played_on(&saved, Some(&run));
            }
            Purpose::Search => self.rewind_to_way_out(playback),
            Purpose::Rewind(way_out) => {
                self.go_on_from_earlier(playback, stopwatch, ghost);
                self.stage.way_out = way_out;
            }
            Purpose::Undo => {
                self.go_on_from_earlier(playback, stopwatch, ghost);
                self.stage.run.set_paused(false);
            }
        }
        self.refresh_top_score();
    }

    fn put_saved(&mut self, mut run: Run, saved: &SavedRun, is_own: bool) {
        run.score_to_beat = saved.score_to_beat;
        if saved.shows_hints {
            run.toggle_hints();
        }
        let has_ended = run.phase().has_ended();
        self.stage.put_run(run, Hold { stamp: Some(saved.stamp), is_own, ..Hold::default() });
        if has_ended {
            // Only a file made by hand can hold such a save.
            self.end_run();
            self.begin(saved.choice);
        } else if saved.has_autopilot {
            self.stage.start_autopilot();
            self.stage.run.set_paused(true);
        }
    }

    fn finish_unless_played_on(&mut self, saved: &SavedRun, run: Option<&Run>) {
        let (id, choice) = (saved.id, saved.choice);
        if self.profile.saved_run(id, choice).is_some_and(|now| now.stamp == saved.stamp) {
            let result = run.and_then(|run| result_of(run, (self.platform.unix_millis)()));
            self.profile.finish_run(id, choice, result, (self.platform.fresh_id)());
        }
    }
}

fn check_of(saved: &SavedRun) -> Result<Check, ReplayError> {
    let check = Check::new(saved.replay.clone())?;
    if saved.choice.allows(check.replay()) { Ok(check) } else { Err(ReplayError::Impossible) }
}

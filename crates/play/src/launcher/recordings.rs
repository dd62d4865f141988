//! Opening recordings: replays, ghosts, saved runs and earlier steps of the run.
//!
//! Each has to be played through first. A short one is done at once, and a long one a slice at a
//! time.

use bots::EscapeRoute;
use engine::replay::{Check, Playback, Replay, ReplayError};
use words::{errors, t};

use super::autosave::Autosave;
use super::loading::{Loaded, Loading, Purpose};
use super::new_runs::fresh_run_id;
use super::results;
use super::state::Launcher;
use crate::context::{Context, Request};
use crate::friends::SharedReplay;
use crate::id::RunId;
use crate::navigation::NavigationIntent;
use crate::profile::SavedRun;
use crate::run::{Ghost, Restarted, Run, Stopwatch};
use crate::source::Source;

const REWIND_STEPS: u32 = 5;

/// Beginning to load.
impl Launcher {
    /// Starts the replay's rules and seed beside its ghost.
    pub(super) fn load_race(&mut self, ghost: SharedReplay, context: &mut Context) {
        match Check::new(ghost.code) {
            Ok(check) if !check.replay().scenario.can_be_raced() => {
                context.notices.report(t!(notice_cannot_race));
            }
            Ok(check) => {
                let source = Source::for_race(check.replay(), context.game.today());
                self.loading = Some(Loading::new(Purpose::Race(source), check, None, ghost.by));
                self.continue_loading(context);
            }
            Err(error) => context.notices.report(errors::replay(error)),
        }
    }

    pub(super) fn load_saved(&mut self, saved: SavedRun, is_own: bool, context: &mut Context) {
        let (check, ghost) = (check_saved(&saved), saved.shared_ghost());
        self.load(Purpose::Resume { saved, is_own }, check, ghost, context);
    }

    /// Ends an unfinished run where it stands.
    pub(crate) fn discard(&mut self, id: RunId, source: Source, context: &mut Context) {
        self.catch_up(context);
        if context.game.run().id() == id {
            if self.end_run(context) {
                self.begin(source, context);
            }
        } else if let Some(saved) = context.profile.saved_run(id, source) {
            let check = check_saved(&saved);
            self.load(Purpose::Discard(saved), check, None, context);
        }
    }

    pub(super) fn search_for_escape_route(&mut self, context: &mut Context) {
        self.load(Purpose::Search, check_replay(context.game.run().replay()), None, context);
    }

    /// Goes back to the start of `escape_route`, or without one by a few steps.
    pub(super) fn rewind(&mut self, escape_route: Option<EscapeRoute>, context: &mut Context) {
        let a_little_earlier = context.game.run().game().steps().saturating_sub(REWIND_STEPS);
        let steps = escape_route.as_ref().map_or(a_little_earlier, |route| route.start);
        self.load_earlier(steps, true, Purpose::Rewind(escape_route), context);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let run = context.game.run();
        if let Some(steps) = run.game().steps().checked_sub(1) {
            self.load_earlier(steps, run.replay().is_practice, Purpose::Undo, context);
        } else if let Some(Restarted { replay, entry }) = run.restarted() {
            let ghost = run.shared_ghost();
            self.load(Purpose::UndoRestart(*entry), check_replay(replay), ghost, context);
        }
    }

    fn load_earlier(
        &mut self,
        steps: u32,
        is_practice: bool,
        purpose: Purpose,
        context: &mut Context,
    ) {
        let run = context.game.run();
        let mut replay = run.replay().clone();
        replay.truncate(steps);
        replay.is_practice = is_practice;
        let ghost = run.shared_ghost();
        self.load(purpose, check_replay(&replay), ghost, context);
    }

    pub(super) fn load(
        &mut self,
        purpose: Purpose,
        check: Result<Check, ReplayError>,
        ghost: Option<SharedReplay>,
        context: &mut Context,
    ) {
        let by = ghost.as_ref().and_then(|ghost| ghost.by.clone());
        match (check, ghost.map(|ghost| Check::new(ghost.code)).transpose()) {
            (Ok(check), Ok(ghost)) => {
                self.loading = Some(Loading::new(purpose, check, ghost, by));
                self.continue_loading(context);
            }
            (Err(error), _) | (_, Err(error)) => refuse(purpose, error, context),
        }
    }
}

/// Using what has loaded.
impl Launcher {
    pub(crate) fn continue_loading(&mut self, context: &mut Context) {
        let Some(mut loading) = self.loading.take() else { return };
        match loading.work(context.platform.unix_millis) {
            Ok(false) => self.loading = Some(loading),
            Ok(true) => self.use_loaded(loading.finish(), context),
            Err(error) => refuse(loading.purpose, error, context),
        }
    }

    pub(crate) fn cancel_loading(&mut self, context: &mut Context) {
        match self.loading.take().map(|loading| loading.purpose) {
            Some(Purpose::Watch) => {
                context.request(Request::Navigate(NavigationIntent::CloseReplay))
            }
            // A reload must not start the loading all over again.
            _ => self.is_placeholder = false,
        }
    }

    pub(crate) fn drop_loading(&mut self) {
        self.loading = None;
    }

    fn use_loaded(&mut self, loaded: Loaded, context: &mut Context) {
        let Loaded { purpose, playback, stopwatch, ghost, by } = loaded;
        let source = match &purpose {
            Purpose::Race(source) => *source,
            Purpose::Resume { saved, .. } => saved.source,
            _ => context.game.run().source(),
        };
        let ghost_of = |playback, context: &Context| {
            let is_own = context.profile.is_own_run(source, &playback, by.as_ref());
            Ghost { playback, by: by.clone(), is_own }
        };
        let ghost = ghost.map(|playback| ghost_of(playback, context));
        match purpose {
            Purpose::Watch => context.game.put_replay(Some(playback)),
            Purpose::Race(_) => {
                self.begin_with(source, playback.replay().scenario.clone(), context);
                let ghost = ghost_of(playback, context);
                context.game.run_mut().set_ghost(Some(ghost));
            }
            Purpose::Resume { saved, is_own } => {
                let mut run = Run::resumed(saved.id, saved.source, playback, stopwatch);
                run.set_ghost(ghost);
                self.resume(run, &saved, is_own, context);
            }
            Purpose::Discard(saved) if is_unchanged(&saved, context) => {
                let mut run = Run::resumed(saved.id, saved.source, playback, stopwatch);
                run.set_earlier_entry(saved.earlier_entry);
                run.set_slow(saved.is_slow);
                results::record(&run, context.profile, context.platform);
            }
            Purpose::Discard(_) => {}
            Purpose::Search => {
                self.rewind(context.platform.computer.escape_route(playback), context);
            }
            Purpose::Rewind(escape_route) => {
                self.go_on_from_earlier(playback, stopwatch, ghost, context);
                if let Some(route) = escape_route {
                    context.game.show_escape_route(route);
                }
            }
            Purpose::Undo => {
                self.go_on_from_earlier(playback, stopwatch, ghost, context);
                context.game.run_mut().play();
            }
            Purpose::UndoRestart(entry) => {
                let mut run = Run::resumed(fresh_run_id(context), source, playback, stopwatch);
                run.set_earlier_entry(entry);
                run.set_ghost(ghost);
                self.bring_back(run, context);
            }
        }
        results::refresh_top_score(context);
    }

    fn resume(&mut self, mut run: Run, saved: &SavedRun, is_own: bool, context: &mut Context) {
        run.set_score_to_beat(saved.score_to_beat);
        run.set_earlier_entry(saved.earlier_entry);
        run.set_slow(saved.is_slow);
        if saved.shows_hints {
            run.toggle_hints(context.platform.computer);
        }
        let has_ended = run.status().has_ended();
        self.put_run(run, Autosave::of_loaded(saved, is_own), context);
        if has_ended {
            // Only a file made by hand can hold such a save.
            self.end_run(context);
            self.begin(saved.source, context);
        } else if saved.has_autopilot {
            context.game.run_mut().start_autopilot(context.platform.computer);
            context.game.run_mut().pause();
            context.game.reset_rate();
        }
    }

    /// Puts a puzzle that was restarted in the place of the new try, which is at its start.
    fn bring_back(&mut self, run: Run, context: &mut Context) {
        if self.end_run(context) {
            self.put_run(run, Autosave::default(), context);
            context.game.run_mut().play();
            self.save(context);
        }
    }

    fn go_on_from_earlier(
        &mut self,
        earlier: Playback,
        stopwatch: Stopwatch,
        ghost: Option<Ghost>,
        context: &mut Context,
    ) {
        let later = context.game.run();
        // A run that has ended stays ended, so what goes on is a new one.
        let (id, autosave, entry) = match later.status().has_ended() {
            true => (fresh_run_id(context), Autosave::default(), later.final_entry()),
            false => (later.id(), self.autosave, later.earlier_entry()),
        };
        let mut run = Run::resumed(id, later.source(), earlier, stopwatch);
        run.set_score_to_beat(later.score_to_beat());
        run.set_earlier_entry(entry);
        run.set_restarted(later.restarted().cloned());
        run.keep_hints_of(later);
        run.set_slow(later.is_slow());
        run.set_ghost(ghost);
        self.put_run(run, autosave, context);
        self.save(context);
    }
}

fn refuse(purpose: Purpose, error: ReplayError, context: &mut Context) {
    let cause = errors::replay(error);
    match purpose {
        Purpose::Watch => {
            context.request(Request::RejectReplay);
            context.notices.report(cause);
        }
        Purpose::Race(_)
        | Purpose::Rewind(_)
        | Purpose::Undo
        | Purpose::UndoRestart(_)
        | Purpose::Search => {
            context.notices.report(cause);
        }
        Purpose::Resume { .. } => context.notices.report(t!(notice_cannot_resume, cause)),
        // A save that cannot be played leaves nothing to enter in the records.
        Purpose::Discard(saved) if is_unchanged(&saved, context) => {
            let fresh_id = (context.platform.fresh_id)();
            context.profile.finish_run(saved.id, saved.source, None, fresh_id);
        }
        Purpose::Discard(_) => {}
    }
}

/// Whether no tab has played on since `saved` was read.
fn is_unchanged(saved: &SavedRun, context: &Context) -> bool {
    let stored = context.profile.saved_run(saved.id, saved.source);
    stored.is_some_and(|stored| stored.stamp == saved.stamp)
}

fn check_saved(saved: &SavedRun) -> Result<Check, ReplayError> {
    let check = Check::new(saved.replay.clone())?;
    if saved.source.allows(check.replay()) { Ok(check) } else { Err(ReplayError::Impossible) }
}

fn check_replay(replay: &Replay) -> Result<Check, ReplayError> {
    Check::new(replay.to_code()?.into())
}

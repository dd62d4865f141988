//! Putting a new run on the board.

use engine::Scenario;
use engine::level::Level;

use super::autosave::{self, Autosave};
use super::results;
use super::state::Launcher;
use crate::context::Context;
use crate::id::{RunId, SketchId};
use crate::run::Run;
use crate::source::Source;

impl Launcher {
    /// Resumes the last unfinished run from `source`, or sets up a new one.
    pub(super) fn open(&mut self, source: Source, context: &mut Context) {
        self.begin(source, context);
        self.is_placeholder = true;
        if let Some(saved) = context.profile.run_to_resume(source) {
            self.load_saved(saved, false, context);
        }
    }

    /// Swaps a run that the player has not touched for an unfinished one, if one has turned up.
    pub(crate) fn look_for_saved_run(&mut self, context: &mut Context) {
        if self.is_placeholder {
            self.open(context.game.run().source(), context);
        }
    }

    /// Puts a new run on the board. The one before must have been saved or ended.
    ///
    /// A level that is not at hand gives way to the player's last game.
    pub(super) fn begin(&mut self, source: Source, context: &mut Context) {
        let Some(scenario) = scenario_of(source, context) else {
            let last = context.profile.last_source().for_link();
            return self.begin_with(last, last.scenario(), context);
        };
        // The ghost of a drawn level is its link, and so stays.
        let ghost = source.is_drawn().then(|| context.game.run_mut().take_ghost()).flatten();
        self.begin_with(source, scenario, context);
        context.game.run_mut().set_ghost(ghost);
    }

    pub(super) fn begin_with(&mut self, source: Source, scenario: Scenario, context: &mut Context) {
        let seed = source.seed().unwrap_or_else(context.platform.fresh_seed);
        let mut run = Run::new(fresh_run_id(context), source, scenario, seed);
        let is_slow = |level| context.profile.progress().is_slow(level);
        run.set_slow(source.quest_level().is_some_and(is_slow));
        self.put_run(run, Autosave::default(), context);
        results::refresh_top_score(context);
    }

    pub(super) fn put_run(&mut self, mut run: Run, autosave: Autosave, context: &mut Context) {
        run.seat_rivals(context.platform.computer);
        context.game.put_run(run);
        *self = Self { autosave, ..Self::default() };
    }

    /// Lets the autopilot play a new game.
    pub(super) fn begin_demo(&mut self, source: Source, context: &mut Context) {
        self.begin(source, context);
        context.game.run_mut().start_demo(context.platform.computer);
        context.game.reset_rate();
    }

    pub(crate) fn try_level(&mut self, id: SketchId, scenario: Scenario, context: &mut Context) {
        self.begin_with(Source::trial(&scenario, id), scenario, context);
    }

    /// Begins a new run with the same source and ghost.
    pub(super) fn start_over(&mut self, context: &mut Context) {
        let mut restarted = context.game.run().before_restart();
        if !self.autosave.is_owner() {
            // A run that stays in the menu goes on from there.
            restarted.take_if(|_| self.autosave.has_save());
            autosave::set_aside(context);
        } else if !context.game.run().status().has_ended() && !self.end_run(context) {
            return;
        }
        let ghost = context.game.run_mut().take_ghost();
        self.begin(context.game.run().source(), context);
        context.game.run_mut().set_ghost(ghost);
        context.game.run_mut().set_restarted(restarted);
        results::refresh_top_score(context);
        self.start_countdown(context);
    }

    pub(super) fn start_countdown(&mut self, context: &mut Context) {
        if !self.is_loading()
            && let Some(started) = context.game.start_countdown()
        {
            self.follow(started, context);
        }
    }

    /// Replaces a run that has ended. A race is over once it is left, but a room keeps its match.
    pub(super) fn clear_result(&mut self, context: &mut Context) {
        let run = context.game.run();
        match run.ghost() {
            _ if !run.status().has_ended() || run.is_online() => {}
            Some(_) if !run.source().is_drawn() => self.leave_race(context),
            _ => self.begin(run.source(), context),
        }
    }

    /// Brings the player's own game back in place of a race that is not under way.
    pub(super) fn leave_race(&mut self, context: &mut Context) {
        match context.game.run().source() {
            _ if self.autosave.has_save() => {}
            same @ (Source::Daily(_) | Source::Quest(_)) => self.begin(same, context),
            _ => self.open(context.profile.last_source(), context),
        }
    }
}

pub(super) fn fresh_run_id(context: &Context) -> RunId {
    RunId::new((context.platform.fresh_id)())
}

/// What a run from `source` plays. A level that is not built in has to be on the board or stored.
fn scenario_of(source: Source, context: &Context) -> Option<Scenario> {
    let run = context.game.run();
    let on_board = || (run.source() == source).then(|| run.replay().scenario.clone());
    match source {
        Source::Rules { .. } | Source::Daily(_) | Source::Quest(_) => Some(source.scenario()),
        Source::Drawn { .. } => on_board(),
        Source::Trial { sketch, .. } => on_board().or_else(|| {
            let level = Level::new(context.profile.sketch(sketch)?.sketch).ok()?;
            Scenario::of_level(level).ok().filter(|stored| Source::trial(stored, sketch) == source)
        }),
    }
}

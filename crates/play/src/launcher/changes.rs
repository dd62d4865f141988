//! Carrying out a [`RunIntent`]. No single slip may end a run or turn it into practice.

use super::intent::RunIntent;
use super::new_runs::fresh_run_id;
use super::results;
use super::state::Launcher;
use crate::context::{Context, Request};
use crate::id::RunId;
use crate::navigation::{NavigationIntent, Question, RunChange};
use crate::record_key::RecordKey;

impl Launcher {
    pub(crate) fn apply(&mut self, intent: RunIntent, context: &mut Context) {
        let run = context.game.run();
        let is_under_way = !run.status().has_ended();
        match intent {
            RunIntent::Finish if run.can_finish() => ask(RunChange::Finish, context),
            RunIntent::ToggleHints if run.allows_help() && is_under_way => {
                self.ask_if_costly(RunChange::Hints, context);
            }
            RunIntent::ToggleAutopilot if run.has_autopilot() && is_under_way => {
                context.game.run_mut().stop_autopilot();
                context.game.run_mut().pause();
                self.save(context);
            }
            RunIntent::ToggleAutopilot if run.allows_help() && is_under_way => {
                self.ask_if_costly(RunChange::Autopilot, context);
            }
            RunIntent::Rewind if run.can_rewind() => match run.game().crash_cell() {
                Some(_) => self.search_for_escape_route(context),
                None => self.rewind(None, context),
            },
            RunIntent::Undo if run.can_undo() => {
                if !self.catch_up(context) {
                    self.undo(context);
                }
            }
            RunIntent::ToggleSlow => self.toggle_slow(context),
            RunIntent::Finish
            | RunIntent::ToggleHints
            | RunIntent::ToggleAutopilot
            | RunIntent::Rewind
            | RunIntent::Undo => {}
        }
    }

    /// A run keeps the speed that it began at, so only one that is not under way is replaced.
    fn toggle_slow(&mut self, context: &mut Context) {
        let run = context.game.run();
        let (source, is_slow) = (run.source(), run.is_slow());
        let is_idle = run.game().steps() == 0 || run.status().has_ended();
        let may_switch = is_idle && (is_slow || context.profile.offers_slow_speed(run));
        if let Some(level) = source.quest_level().filter(|_| may_switch) {
            context.profile.keep_level_slow(level, !is_slow);
            self.begin(source, context);
        }
    }

    /// Asks only where the run has something to lose by the change.
    pub(super) fn ask_if_costly(&mut self, change: RunChange, context: &mut Context) {
        let run = context.game.run();
        let is_costly = match change {
            // A run that this tab has not played is set aside, and Undo brings back a puzzle.
            RunChange::Restart => self.owns_run() && run.has_progress() && !run.is_puzzle(),
            RunChange::Finish | RunChange::Hints | RunChange::Autopilot => run.is_earning(),
        };
        if is_costly { ask(change, context) } else { self.make_change(change, context) }
    }

    /// Makes a change that the player has agreed to, unless the run has been replaced meanwhile.
    pub(crate) fn change_run(&mut self, change: RunChange, context: &mut Context) {
        if !self.catch_up(context) {
            self.make_change(change, context);
        }
    }

    fn make_change(&mut self, change: RunChange, context: &mut Context) {
        match change {
            RunChange::Restart => self.start_over(context),
            RunChange::Finish => {
                context.game.run_mut().finish();
                self.end_run(context);
            }
            RunChange::Hints => self.practise(context, |context| {
                context.game.run_mut().toggle_hints(context.platform.computer);
            }),
            RunChange::Autopilot => self.practise(context, |context| {
                context.game.run_mut().start_autopilot(context.platform.computer);
                context.game.reset_rate();
            }),
        }
    }

    /// Makes a change that turns the run into practice. What has counted so far is entered as a
    /// finished run, and the rest is a new one.
    fn practise(&mut self, context: &mut Context, change: fn(&mut Context)) {
        if context.game.run().counts() {
            if !self.end_run(context) {
                return;
            }
            let id = fresh_run_id(context);
            context.game.run_mut().continue_as(id);
        }
        change(context);
        self.is_placeholder = false;
        self.save(context);
    }

    pub(crate) fn remove_record(&mut self, id: RunId, key: RecordKey, context: &mut Context) {
        self.catch_up(context);
        context.profile.remove_from_records(key, id);
        results::refresh_top_score(context);
    }
}

fn ask(change: RunChange, context: &mut Context) {
    context.request(Request::Navigate(NavigationIntent::Ask(Question::Run(change))));
}

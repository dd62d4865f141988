use words::t;

use super::autosave::{Autosave, Stale};
use super::bookmark::Bookmark;
use super::loading::Loading;
use super::results;
use crate::context::{Context, Request};
use crate::game::GameEvent;
use crate::navigation::RunChange;
use crate::notices::Topic;

/// Puts runs on the board: new ones, saved ones and earlier steps of the present one.
#[derive(Default)]
pub struct Launcher {
    pub(super) autosave: Autosave,
    pub(super) loading: Option<Loading>,
    /// The run is there only because no unfinished one was, and the player has not touched it.
    pub(super) is_placeholder: bool,
    /// The player's own game, while a room's match has the board.
    pub(super) own_game: Option<Bookmark>,
}

impl Launcher {
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// How much of a long recording has been played through.
    pub fn percent_loaded(&self) -> u32 {
        self.loading.as_ref().map_or(100, Loading::percent)
    }

    /// Whether this tab is the last to have played the run.
    pub fn owns_run(&self) -> bool {
        self.autosave.is_owner()
    }

    pub(crate) fn follow(&mut self, event: GameEvent, context: &mut Context) {
        match event {
            GameEvent::Started => self.claim(context),
            GameEvent::Progressed if context.game.run().game().steps() == 1 => {
                count_try(context);
                self.save(context);
            }
            GameEvent::Progressed if self.autosave.has_just_saved(context) => {}
            GameEvent::Progressed | GameEvent::Paused => self.save(context),
            GameEvent::Ended => {
                // A long run may have begun on another date.
                context.game.set_today(context.platform.today());
                results::keep_trial_win(context);
                self.end_run(context);
            }
            GameEvent::NextWanted => match context.game.run().won_level() {
                Some(number) => results::go_on_from_level(number, context),
                None => self.start_over(context),
            },
            GameEvent::RestartWanted => self.ask_if_costly(RunChange::Restart, context),
        }
    }

    /// Reads again what another tab may have changed.
    pub(crate) fn refresh(&mut self, context: &mut Context) {
        if !self.is_loading() {
            self.catch_up(context);
        }
        results::refresh_top_score(context);
    }

    /// Replaces the run if another tab has played on or ended it, and returns whether it did.
    pub(crate) fn catch_up(&mut self, context: &mut Context) -> bool {
        self.autosave.check(context).map_err(|stale| self.replace(stale, context)).is_err()
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if let Err(stale) = self.autosave.save(context) {
            self.replace(stale, context);
        }
    }

    /// Enters the run in the records as it stands, and returns whether it is still on the board.
    pub(super) fn end_run(&mut self, context: &mut Context) -> bool {
        self.autosave.finish(context).map_err(|stale| self.replace(stale, context)).is_ok()
    }

    /// The player has started or resumed the run, which makes it this tab's.
    fn claim(&mut self, context: &mut Context) {
        self.autosave.claim();
        self.is_placeholder = false;
        context.request(Request::ForgetLink);
        let run = context.game.run();
        if run.source().date() == Some(context.game.today()) && !run.replay().is_practice {
            context.profile.change_records(run.source(), |table| table.played_on_the_day = true);
        }
        // The rules of a race are somebody else's choice.
        if run.ghost().is_none() && !run.is_demo() {
            context.profile.save_last_source(run.source());
            context.request(Request::RememberView);
        }
        self.save(context);
    }

    fn replace(&mut self, Stale(newer): Stale, context: &mut Context) {
        context.request(Request::DropQuestion);
        self.begin(context.game.run().source(), context);
        match newer {
            Some(saved) => self.load_saved(*saved, false, context),
            None => context.notices.add(Topic::News, t!(notice_finished_elsewhere)),
        }
    }
}

/// A try at a daily game counts from its first step, however it ends. Watching is no try.
fn count_try(context: &mut Context) {
    let run = context.game.run();
    if let Some(daily) = run.source().daily().filter(|_| !run.is_demo()) {
        let now = (context.platform.unix_millis)();
        context.profile.begin_try(daily, run.id(), now, run.replay().is_practice);
    }
}

//! Carrying out a [`PickIntent`].

use engine::{Rules, Speed};
use words::{errors, t};

use super::intent::PickIntent;
use super::results;
use super::state::Launcher;
use crate::context::{Context, Request};
use crate::daily::{Daily, Date};
use crate::friends::SharedReplay;
use crate::id::RunId;
use crate::notices::Topic;
use crate::profile::ProfileIntent;
use crate::source::Source;

impl Launcher {
    pub(crate) fn pick(&mut self, intent: PickIntent, context: &mut Context) {
        match intent {
            PickIntent::Choose(source) => self.switch_to(source, context),
            PickIntent::Start(source) => {
                self.switch_to(source, context);
                self.start_countdown(context);
            }
            PickIntent::Mode(mode) => {
                self.switch_to(Source::fresh(context.profile.rules_of(mode)), context);
            }
            PickIntent::Today => self.switch_to(Daily::on(context.game.today()).into(), context),
            PickIntent::Date(text) => choose_date(&text, context),
            PickIntent::Speed(speed) => self.choose_speed(speed, context),
            PickIntent::Continue(id, source) => self.continue_run(id, source, context),
            PickIntent::Race(code) => self.load_race(SharedReplay::nameless(code), context),
            PickIntent::RaceShared(replay) => self.load_race(replay, context),
            PickIntent::LeaveRace => self.leave_race(context),
            PickIntent::WatchAutopilot => self.begin_demo(context.game.run().source(), context),
            PickIntent::SkipLevel(number) => skip_level(number, context),
        }
    }

    /// Pauses the run, and saves it.
    pub(crate) fn suspend(&mut self, context: &mut Context) {
        if let Some(paused) = context.game.pause() {
            self.follow(paused, context);
        }
    }

    /// Puts the player's pick on the board, and remembers it for the next visit.
    fn switch_to(&mut self, source: Source, context: &mut Context) {
        self.suspend(context);
        let run = context.game.run();
        if !(run.source() == source && self.autosave.has_save() && run.ghost().is_none()) {
            self.open(source, context);
        }
        context.request(Request::ClearDrafts);
        context.profile.save_last_source(source);
        report_unreadable(context);
    }

    fn choose_speed(&mut self, speed: Speed, context: &mut Context) {
        let run = context.game.run();
        let (setup, seats) = (run.source().rules().with_speed(speed), run.source().seats());
        match Rules::new(setup).and_then(|rules| Source::seated(rules, seats)) {
            Ok(source) if run.may_change_speed() => {
                let source = source.with_seed(run.source().seed());
                context.profile.keep_speed(setup.mode, speed);
                context.request(Request::ForgetLink);
                self.switch_to(source, context);
            }
            Ok(_) => {}
            Err(refusal) => context.notices.report(errors::rules(refusal)),
        }
    }

    fn continue_run(&mut self, id: RunId, source: Source, context: &mut Context) {
        if context.game.run().id() == id {
            self.catch_up(context);
        } else if let Some(saved) = context.profile.saved_run(id, source) {
            self.load_saved(saved, false, context);
        } else {
            context.notices.add(Topic::News, t!(notice_finished_elsewhere));
        }
    }
}

fn choose_date(text: &str, context: &mut Context) {
    let today = context.game.today();
    match Date::parse(text) {
        Some(date) if date <= today => {
            context.request(Request::Pick(PickIntent::Choose(Daily::on(date).into())));
        }
        Some(date) => context.notices.report(t!(
            notice_daily_not_out,
            date = date.label(),
            today = today.label()
        )),
        None => context.notices.report(t!(notice_bad_date, today = today.label())),
    }
}

fn skip_level(number: usize, context: &mut Context) {
    context.profile.apply(ProfileIntent::SkipLevel(number));
    results::go_on_from_level(number, context);
}

/// Tells the player of stored data that the game on the board needs and cannot read.
pub(super) fn report_unreadable(context: &mut Context) {
    for warning in context.profile.take_unreadable_warnings(context.game.run().source()) {
        context.notices.report(warning.message());
    }
}

//! Putting a game on the stage: from a link, a reload or the menu.

use super::Session;
use super::keeping::FINISHED_ELSEWHERE;
use crate::game::{Rules, Scenario, Speed};
use crate::play::navigation::{HistoryEntry, Place, Topic};
use crate::play::profile::SavedRun;
use crate::play::stage::Hold;
use crate::play::{Bookmark, Choice, Date, Link, Mixer, Run, RunId, Screen};
use crate::replay::Check;

impl Session<'_> {
    /// Opens a link. After a reload, its history `entry` says what was on show.
    pub(super) fn open(&mut self, address: &str, entry: Option<HistoryEntry>) {
        let mut link = Link::parse(address, self.stage.today);
        let bookmark = entry.as_ref().map(|entry| &entry.bookmark);
        // The rules in a replay's address are there to be read: they are not the viewer's choice.
        let choice = link.choice.filter(|_| link.replay.is_none());
        let marked = bookmark.map(|bookmark| bookmark.choice);
        let choice = marked.filter(|it| Some(it.for_link()) == choice).or(choice).or(marked);
        let is_bare = choice.is_none() && link.replay.is_none();
        let is_watched = |code: &str| entry.as_ref().is_some_and(|it| it.trail.has_replay(code));
        let level = link.replay.take_if(|code| !is_watched(code) && holds_level(code));
        let choice = choice.unwrap_or_else(|| self.profile.last_choice());

        self.suspend();
        self.stage.put_replay(None);
        match (bookmark.filter(|bookmark| bookmark.choice == choice), level) {
            (Some(marked), Some(code)) if marked.ghost.as_deref() == Some(&code) => {
                self.restore(marked)
            }
            (_, Some(code)) => self.open_level(choice, code),
            _ if link.autopilot && link.replay.is_none() => self.begin_watch(choice),
            (Some(bookmark), None) => self.restore(bookmark),
            (None, None) => self.open_choice(choice),
        }
        self.report_flaws();

        if let Some(id) = entry.as_ref().and_then(|entry| entry.sketch) {
            self.set_up_desk(Some(id));
        }
        let navigation = &mut *self.navigation;
        navigation.draft = entry.as_ref().and_then(|entry| entry.draft);
        navigation.lineup = entry.as_ref().and_then(|entry| entry.lineup);
        navigation.mix = entry.as_ref().map_or(navigation.mix, |entry| entry.mix);
        navigation.trail = entry.map(|entry| entry.trail).unwrap_or_default();
        navigation.unread_link = (!link.is_understood).then(|| address.into());
        link.replay.iter().for_each(|code| navigation.trail.include_replay(code));
        link.errors.into_iter().for_each(|error| self.report(error));
        self.follow_trail();
        self.suit_view_to_mode();
        let kept = is_bare.then(|| self.profile.viewpoint().view_of(choice.rules.mode));
        self.navigation.view = link.view.or(kept).unwrap_or(self.navigation.view);
    }

    /// A level's link opens ready to play, with the run in its code as the ghost, or with the
    /// player's own unfinished race against that.
    fn open_level(&mut self, behind: Choice, code: String) {
        self.begin(behind);
        let is_of_it = |run: &SavedRun| run.ghost.as_deref() == Some(&code) && !run.is_set_aside;
        match self.profile.unfinished().into_iter().find(is_of_it) {
            Some(saved) => self.load_saved(saved, false),
            None => self.load_race(code.into()),
        }
    }

    /// Brings back the run that was on show, and no other.
    fn restore(&mut self, bookmark: &Bookmark) {
        let choice = bookmark.choice;
        if bookmark.run.is_none() && bookmark.ghost.is_none() {
            return self.open_choice(choice);
        }
        self.begin(choice);
        match (bookmark.run.and_then(|id| self.profile.saved_run(id, choice)), &bookmark.ghost) {
            (Some(saved), _) => self.load_saved(saved, bookmark.is_own),
            (None, Some(ghost)) => self.load_race(ghost.clone()),
            (None, None) => {}
        }
    }

    /// Goes to the board with the player's pick, and remembers it for the next visit.
    pub(super) fn choose(&mut self, choice: Choice) {
        self.move_on_to(Place::Screen(Screen::Board));
        self.switch_to(choice);
    }

    pub(super) fn choose_date(&mut self, text: &str) {
        match Date::parse(text) {
            Some(date) if date <= self.stage.today => self.choose(Choice::daily(date)),
            Some(date) => self.report(format!(
                "The daily game of {date} is not out yet. Pick a date up to {}.",
                self.stage.today
            )),
            None => self.report(format!("Pick a date from 1970 to {}.", self.stage.today)),
        }
    }

    pub(super) fn surprise(&mut self) {
        let choice = Mixer::beside(&self.stage.run).surprise((self.platform.fresh_seed)());
        // Back then leads to a gallery that shows what they were.
        self.navigation.mix = choice.rules.twists;
        self.choose(choice);
    }

    /// Stays on the present screen.
    pub(super) fn choose_speed(&mut self, speed: Speed) {
        let choice = self.stage.run.choice;
        let mut setup = *choice.rules;
        setup.speed = speed;
        match Rules::new(setup).and_then(|rules| Choice::seated(rules, choice.seats)) {
            Ok(Choice { rules, .. }) if self.stage.run.may_change_speed() => {
                self.navigation.unread_link = None;
                self.switch_to(Choice { rules, ..choice });
            }
            Ok(_) => {}
            Err(refusal) => self.report(refusal.to_string()),
        }
    }

    fn switch_to(&mut self, choice: Choice) {
        self.suspend();
        let (run, hold) = (&self.stage.run, self.stage.hold);
        let is_in_hand = run.choice == choice && hold.stamp.is_some() && run.ghost().is_none();
        if !is_in_hand {
            self.open_choice(choice);
        }
        (self.navigation.draft, self.navigation.lineup) = (None, None);
        self.profile.remember(choice);
        self.report_flaws();
    }

    pub(super) fn continue_run(&mut self, id: RunId, choice: Choice) {
        self.move_on_to(Place::Screen(Screen::Board));
        if self.stage.run.id == id {
            self.catch_up();
        } else if let Some(saved) = self.profile.saved_run(id, choice) {
            self.load_saved(saved, false);
        } else {
            self.navigation.tell(Topic::News, FINISHED_ELSEWHERE);
        }
    }

    /// Lets the autopilot play a new game, leaving any unfinished one saved.
    pub(super) fn watch_autopilot(&mut self) {
        self.move_on_to(Place::Screen(Screen::Board));
        self.begin_watch(self.stage.run.choice);
    }

    fn begin_watch(&mut self, choice: Choice) {
        self.begin(choice);
        self.stage.hold.began_as_watch = true;
        self.stage.start_autopilot();
    }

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
}

/// Reads only the start of the code, which may be very long.
fn holds_level(code: &str) -> bool {
    Check::new(code.into()).is_ok_and(|check| check.replay().scenario.level().is_some())
}

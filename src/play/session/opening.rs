//! Putting a game on the stage: from a link, a reload or the menu.

use super::Session;
use super::keeping::FINISHED_ELSEWHERE;
use crate::game::{Rules, Speed};
use crate::play::navigation::{HistoryEntry, Place, Topic};
use crate::play::stage::Hold;
use crate::play::{Bookmark, Choice, Date, Link, Mixer, Run, RunId, Screen};

impl Session<'_> {
    /// Opens a link. After a reload, its history `entry` says what was on show.
    pub(super) fn open(&mut self, address: &str, entry: Option<HistoryEntry>) {
        let link = Link::parse(address, self.stage.today);
        let bookmark = entry.as_ref().map(|entry| &entry.bookmark);
        // The rules in a replay's address are there to be read: they are not the viewer's choice.
        let choice = link.choice.filter(|_| link.replay.is_none());
        let choice = choice.or(bookmark.map(|bookmark| bookmark.choice));
        let is_bare = choice.is_none() && link.replay.is_none();
        let choice = choice.unwrap_or_else(|| self.profile.last_choice());

        self.suspend();
        self.stage.put_replay(None);
        match bookmark.filter(|bookmark| bookmark.choice == choice) {
            _ if link.autopilot && link.replay.is_none() => self.begin_watch(choice),
            Some(bookmark) => self.restore(bookmark),
            None => self.open_choice(choice),
        }
        self.report_flaws();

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
    pub(super) fn begin(&mut self, choice: Choice) {
        let seed = choice.seed().unwrap_or_else(self.platform.fresh_seed);
        let run = Run::new(self.fresh_run_id(), choice, seed);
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
            Some(_) => self.leave_race(),
            None => self.begin(self.stage.run.choice),
        }
    }

    /// Brings the player's own game back in place of a race that is not under way.
    pub(super) fn leave_race(&mut self) {
        match self.stage.run.choice {
            _ if self.stage.hold.stamp.is_some() => {}
            daily if daily.date().is_some() => self.begin(daily),
            _ => self.open_choice(self.profile.last_choice()),
        }
    }
}

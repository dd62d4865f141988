//! Picking a game: in the menu, by its date, or by its speed.

use super::Session;
use super::saves::FINISHED_ELSEWHERE;
use crate::game::{Rules, Speed};
use crate::play::navigation::{Place, Topic};
use crate::play::{Choice, Date, Mixer, RunId, Screen};

impl Session<'_> {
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
        self.navigation.drafts.mix = choice.rules.twists;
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
        (self.navigation.drafts.custom, self.navigation.drafts.lineup) = (None, None);
        self.profile.remember(choice);
        self.report_unreadable();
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
}

//! Moving between games, replays and screens.

use super::{Choice, Link, Run, Session, View, Viewing};
use crate::play::Seeding;
use crate::play::store::{Document, Name};
use crate::replay::{Playback, ReplayError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Board,
    Menu,
    Custom,
    Records,
    Settings,
}

impl Session {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn shows_help(&self) -> bool {
        self.shows_help
    }

    pub fn shows_ending(&self) -> bool {
        self.live_run().is_some_and(|run| run.phase().has_ended())
            && self.screen == Screen::Board
            && !self.is_ending_dismissed
            && !self.shows_help
    }

    /// The query and fragment that open what is on show.
    pub fn address(&self) -> String {
        let mut address = format!("?{}", self.choice().query());
        if self.view != View::of(self.choice().rules.mode) {
            address += &format!("&view={}", self.view.name());
        }
        match self.viewing().map(|viewing| &viewing.code).or(self.refused_code.as_ref()) {
            Some(code) => address + "#replay=" + code,
            None if self.run.autopilot().is_some() => address + "&autopilot=1",
            None => address,
        }
    }

    pub(super) fn open_link(&mut self, link: Link) {
        // The rules in a replay's address are there to be read: they are not the viewer's choice.
        let choice = link.choice.filter(|_| link.replay.is_none());
        let choice = choice.unwrap_or_else(|| match self.load(Name::LastChoice) {
            Some(Document::LastChoice(last)) => last,
            _ => Choice::default(),
        });
        self.open_choice(choice);
        link.errors.into_iter().for_each(|error| self.report(error));
        match link.replay {
            Some(code) => self.watch_replay(&code),
            None if link.autopilot => self.watch_autopilot(),
            None => {}
        }
        self.view = link.view.unwrap_or(self.view);
    }

    /// Goes to the board with the player's pick, and remembers it for the next visit.
    pub fn choose(&mut self, choice: Choice) {
        self.notices.clear();
        self.open_choice(choice);
        self.remember_choice();
    }

    /// Like [`choose`](Self::choose), but stays on the current screen.
    pub fn adjust(&mut self, choice: Choice) {
        let screen = self.screen;
        self.choose(choice);
        self.screen = screen;
    }

    fn open_choice(&mut self, choice: Choice) {
        self.go_to_board(choice);
        self.load_choice(choice);
    }

    fn go_to_board(&mut self, choice: Choice) {
        self.suspend();
        if choice.rules.mode != self.choice().rules.mode {
            self.view = View::of(choice.rules.mode);
        }
        (self.viewing, self.screen, self.shows_help) = (None, Screen::Board, false);
    }

    /// Resumes the saved game of `choice`, or sets up a new one.
    pub(super) fn load_choice(&mut self, choice: Choice) {
        self.begin(choice);
        if let Some(Document::SavedGame(saved)) = self.load(Name::SavedGame(choice)) {
            match saved.resume() {
                Ok(run) => {
                    (self.run, self.score_to_beat) = (run, saved.score_to_beat);
                    self.reload_top_score();
                }
                Err(error) => {
                    self.owns_save = false;
                    self.report(format!("The saved game cannot be resumed. {error}"));
                }
            }
        }
    }

    fn begin(&mut self, choice: Choice) {
        self.run = Run::new(choice.rules, choice.seed().unwrap_or_else(self.fresh_seed));
        self.top_score = self.records(choice).top_score;
        (self.choice, self.score_to_beat) = (choice, self.top_score);
        (self.rate, self.owns_save) = (1, true);
        self.note_jump();
    }

    /// Gives up the run, if it has not ended, for a new one with the same choice and ghost.
    pub(super) fn restart(&mut self) {
        if !self.run.phase().has_ended() {
            self.close_run();
        }
        let ghost = self.run.take_ghost();
        if self.owns_save {
            self.begin(self.choice);
        } else {
            self.load_choice(self.choice);
        }
        if ghost.is_some() {
            self.run.race(ghost);
        }
    }

    /// Lets the autopilot play a new game, leaving any unfinished one saved.
    pub fn watch_autopilot(&mut self) {
        let choice = self.choice();
        self.go_to_board(choice);
        self.begin(choice);
        self.owns_save = !self.has_saved_game();
        self.run.start_autopilot();
    }

    pub fn watch_replay(&mut self, code: &str) {
        match Playback::open(code) {
            Ok(playback) => {
                self.go_to_board(Choice::fresh(playback.replay().rules));
                self.viewing = Some(Viewing { playback, code: code.into(), is_paused: false });
                self.rate = 1;
                self.reload_top_score();
                self.note_jump();
            }
            Err(error) => {
                self.refused_code = (error == ReplayError::TooNew).then(|| code.into());
                self.report(error.to_string());
            }
        }
    }

    /// Goes back from a replay to the player's own game.
    pub fn close_replay(&mut self) {
        self.open_choice(self.choice);
    }

    /// Starts the replay's rules and seed beside its ghost.
    pub fn race(&mut self, code: &str) {
        let ghost = match Playback::open(code) {
            Ok(ghost) => ghost,
            Err(error) => return self.report(error.to_string()),
        };
        let choice =
            Choice { rules: ghost.replay().rules, seeding: Seeding::Chosen(ghost.replay().seed) };
        self.open_choice(choice);
        // An unfinished game on this seed makes way, with its score entered.
        self.restart();
        self.run.race(Some(ghost));
    }

    pub fn show(&mut self, screen: Screen) {
        self.suspend();
        if self.live_run().is_some_and(|run| run.phase().has_ended()) {
            self.restart();
        }
        (self.screen, self.shows_help) = (screen, false);
    }

    pub(super) fn toggle_help(&mut self) {
        self.suspend();
        self.shows_help = !self.shows_help;
    }

    pub(super) fn go_back(&mut self) {
        match self.screen {
            _ if self.shows_help => self.shows_help = false,
            _ if self.shows_ending() => self.is_ending_dismissed = true,
            Screen::Menu => self.show(Screen::Board),
            _ => self.show(Screen::Menu),
        }
    }

    pub(super) fn toggle_view(&mut self) {
        self.view = if self.view == View::Flat { View::Perspective } else { View::Flat };
    }

    pub fn fall_back_to_flat(&mut self) {
        self.view = View::Flat;
        self.report("3D is not available (it needs WebGL2), so the game goes on flat.".into());
    }
}

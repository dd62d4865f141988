//! What the session writes to and reads from storage, and when.

use super::{Choice, Notice, Session, Settings, Vault};
use crate::play::Phase;
use crate::play::store::{BestRun, Document, ImportError, Name, Records, SavedGame, Totals};

impl Session {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.with_vault(Vault::settings);
        change(&mut settings);
        self.settings = settings.clone();
        self.save(Name::Settings, Document::Settings(settings));
    }

    pub fn top_score(&self) -> u64 {
        self.top_score
    }

    pub fn is_new_record(&self) -> bool {
        let game = self.run.game();
        self.viewing.is_none()
            && !self.run.replay().is_practice
            && game.apples_eaten() > 0
            && u64::from(game.score()) > self.score_to_beat
    }

    /// Reads again what another tab may have changed.
    pub fn reload_stored(&mut self) {
        self.settings = self.with_vault(Vault::settings);
        self.reload_top_score();
        self.store_changes += 1;
    }

    /// A top score above the run's own was set by another run, and is then the one to beat.
    pub(super) fn reload_top_score(&mut self) {
        self.top_score = self.records(self.choice()).top_score;
        if self.top_score > u64::from(self.run.game().score()) && self.viewing.is_none() {
            self.score_to_beat = self.top_score;
        }
    }

    /// Changes when stored data has changed other than by playing.
    pub fn store_changes(&self) -> u32 {
        self.store_changes
    }

    pub fn records(&mut self, choice: Choice) -> Records {
        self.with_vault(|vault| vault.records(choice))
    }

    pub fn all_records(&mut self) -> Vec<(Choice, Records)> {
        self.with_vault(Vault::all_records)
    }

    /// The days in a row on which the daily game was played. Today's can still be.
    pub fn streak(&mut self) -> u32 {
        let (today, mut streak) = (self.today(), 0);
        for date in std::iter::successors(Some(today), |date| date.previous()) {
            if self.records(Choice::daily(date)).played_on_the_day {
                streak += 1;
            } else if date != today {
                break;
            }
        }
        streak
    }

    pub fn export(&mut self) -> String {
        self.with_vault(Vault::export)
    }

    pub fn import(&mut self, file: Result<&str, ImportError>) {
        self.notices.clear();
        match file.and_then(|text| self.with_vault(|vault| vault.import(text))) {
            Ok(()) => {
                self.notify(Notice { text: "The backup is merged in.".into(), is_problem: false })
            }
            Err(error) => self.report(error.to_string()),
        }
        // The backup may have brought an unfinished game.
        if self.live_run().is_some_and(|run| run.phase() == Phase::Ready && run.ghost().is_none()) {
            self.load_choice(self.choice);
        }
        self.reload_stored();
    }

    pub(super) fn note_start(&mut self) {
        match self.choice.date() {
            None => self.remember_choice(),
            Some(date) if date == self.today() && !self.run.replay().is_practice => {
                self.change_records(&|records| records.played_on_the_day = true);
            }
            Some(_) => {}
        }
    }

    pub(super) fn remember_choice(&mut self) {
        if self.choice.date().is_none() {
            self.save(Name::LastChoice, Document::LastChoice(Choice::fresh(self.choice.rules)));
        }
    }

    /// Follows each step of the run.
    pub(super) fn keep_progress(&mut self) {
        let game = self.run.game();
        let (score, has_eaten) = (u64::from(game.score()), game.last_step().ate);
        if self.run.phase().has_ended() {
            return self.close_run();
        }
        if self.run.replay().is_practice {
            return;
        }
        if score > self.top_score {
            self.change_records(&|records| records.top_score = records.top_score.max(score));
        }
        // A tab that crashes never gets to say goodbye.
        if has_eaten {
            self.save_game();
        }
    }

    /// For a run that has ended or is given up.
    pub(super) fn close_run(&mut self) {
        self.enter_in_records();
        if self.owns_save && self.run.phase() != Phase::Ready {
            self.vault.remove(Name::SavedGame(self.choice));
        }
    }

    /// Enters the run as it stands. It is called once for each run: at its end, or just before it
    /// turns into practice.
    pub(super) fn enter_in_records(&mut self) {
        let (game, replay) = (self.run.game(), self.run.replay());
        if replay.is_practice || game.steps() == 0 {
            return;
        }
        let run = BestRun {
            score: game.score().into(),
            steps: game.steps().into(),
            time: (self.unix_millis)(),
            splits: self.run.splits(),
            replay: replay.to_code().unwrap_or_default(),
        };
        let wins = u64::from(self.run.phase() == Phase::Won);
        let totals = Totals([1, wins, game.apples_eaten().into(), run.steps]);
        let fresh_id = (self.fresh_seed)();
        self.change_records(&|records| records.add(run.clone(), totals, fresh_id));
    }

    pub(super) fn has_saved_game(&mut self) -> bool {
        self.load(Name::SavedGame(self.choice)).is_some()
    }

    pub(super) fn save_game(&mut self) {
        if self.owns_save && matches!(self.run.phase(), Phase::Playing | Phase::Paused) {
            match SavedGame::of(&self.run, self.score_to_beat) {
                Ok(game) => self.save(Name::SavedGame(self.choice), Document::SavedGame(game)),
                Err(error) => self.report(format!("The game cannot be saved. {error}")),
            }
        }
    }

    fn change_records(&mut self, change: &dyn Fn(&mut Records)) {
        let mut records = self.records(self.choice);
        change(&mut records);
        self.top_score = records.top_score;
        self.save(Name::Records(self.choice), Document::Records(records));
    }

    pub(super) fn load(&mut self, name: Name) -> Option<Document> {
        self.with_vault(|vault| vault.load(name))
    }

    fn save(&mut self, name: Name, document: Document) {
        self.with_vault(|vault| vault.save(name, document));
    }

    /// Uses the vault, and passes on to the player whatever went wrong.
    fn with_vault<T>(&mut self, use_it: impl FnOnce(&mut Vault) -> T) -> T {
        let result = use_it(&mut self.vault);
        self.report_storage_problems();
        result
    }

    fn report_storage_problems(&mut self) {
        while let Some(problem) = self.vault.next_problem() {
            self.report(problem);
        }
    }
}

//! Taking in what other tabs and backups have stored, and telling of what storage cannot do.

use super::Session;
use crate::play::navigation::Topic;
use crate::play::profile::{Health, ImportError};

impl Session<'_> {
    /// Reads again what another tab may have changed.
    pub(super) fn refresh(&mut self) {
        self.profile.refresh();
        self.catch_up_with_sketch();
        if self.stage.loading().is_none() {
            self.catch_up();
        }
        self.refresh_top_score();
    }

    pub(super) fn import(&mut self, file: Result<String, ImportError>) {
        self.navigation.withdraw(&[Topic::News, Topic::Problem]);
        match file.and_then(|text| self.profile.import(&text)) {
            Ok(()) => self.navigation.tell(Topic::News, "The backup is merged in."),
            Err(error) => return self.report(error.to_string()),
        }
        self.refresh();
        // The backup may have brought an unfinished game.
        if self.stage.hold.is_placeholder {
            self.open_choice(self.stage.run.choice);
        }
    }

    pub(super) fn report_unreadable(&mut self) {
        for cause in self.profile.news_of_unreadable(self.stage.run.choice) {
            self.report(format!(
                "Some stored data {cause}. It is kept as it is, and you can play on."
            ));
        }
    }

    pub(super) fn report_health(&mut self) {
        let Some(health) = self.profile.news_of_health() else { return };
        self.navigation.withdraw(&[Topic::Storage]);
        let text = match health {
            Health::Sound => return,
            Health::Trimmed => {
                "Storage was full, so old replays were removed. Every score is kept."
            }
            Health::Failing => {
                "This browser's storage is blocked or full, so records will not be kept."
            }
        };
        self.navigation.tell(Topic::Storage, text);
    }
}

//! What is wrong with storage, for the player to be told once.

use super::document::Name;
use super::json::ReadError;
use super::unfinished::KINDS_OF_RUN;
use super::{Health, Profile};
use crate::play::Choice;

impl Profile {
    /// The health of storage, if it has changed since this was last asked.
    pub(in crate::play) fn news_of_health(&mut self) -> Option<Health> {
        let health = self.vault.health();
        (std::mem::replace(&mut self.told_health, health) != health).then_some(health)
    }

    /// What is wrong with the documents that a game of `choice` reads, less what has been told.
    pub(in crate::play) fn news_of_unreadable(&mut self, choice: Choice) -> Vec<&'static str> {
        let mut names = self.vault.names(&KINDS_OF_RUN);
        names.extend(self.vault.names(&["sketch:"]));
        names.extend([
            Name::Settings,
            Name::LastChoice,
            Name::Wardrobe,
            Name::Progress,
            Name::Viewpoint,
            Name::Records(choice.for_records()),
        ]);
        let told = self.told_causes.len();
        for error in names.into_iter().filter_map(|name| self.vault.read_error(name)) {
            let cause = match error {
                ReadError::TooNew => "is from a newer version of the game",
                ReadError::NotJson | ReadError::Field(_) => "is damaged",
            };
            if !self.told_causes.contains(&cause) {
                self.told_causes.push(cause);
            }
        }
        self.told_causes[told..].to_vec()
    }
}

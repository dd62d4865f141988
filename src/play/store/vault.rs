use super::json::Flaw;
use super::{Document, Name, Records, Settings};
use crate::play::Choice;

/// Every project of one owner shares an origin on GitHub Pages, and so shares its storage.
const PREFIX: &str = "dragon-snake:";
/// Added to a key whose value cannot be read, to go on beside that value without touching it.
const SPARE: char = '~';

const NOT_KEPT: &str = "This browser's storage is blocked or full, so records will not be kept.";
const REPLAYS_REMOVED: &str = "Storage was full, so old replays were removed. Every score is kept.";

/// The browser denies storage, or has no room left.
#[derive(Debug)]
pub struct Refused;

/// Text under keys, like `localStorage`.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Documents in storage. It keeps no copy, so a change always starts from what another tab wrote.
pub struct Vault {
    storage: Box<dyn Storage>,
    /// The name and text of what storage refused, so that it lasts at least as long as the page.
    unsaved: Vec<(String, String)>,
    /// Each thing that went wrong, once, as a sentence for the player.
    problems: Vec<String>,
    problems_told: usize,
}

impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: Vec::new(), problems: Vec::new(), problems_told: 0 }
    }

    pub fn settings(&mut self) -> Settings {
        match self.load(Name::Settings) {
            Some(Document::Settings(settings)) => settings,
            _ => Settings::default(),
        }
    }

    pub fn records(&mut self, choice: Choice) -> Records {
        match self.load(Name::Records(choice)) {
            Some(Document::Records(records)) => records,
            _ => Records::default(),
        }
    }

    pub fn all_records(&mut self) -> Vec<(Choice, Records)> {
        let mut all = Vec::new();
        for name in self.names() {
            if let Name::Records(choice) = name {
                all.push((choice, self.records(choice)));
            }
        }
        all
    }

    pub fn load(&mut self, name: Name) -> Option<Document> {
        let (stored, wanted) = (self.locate(name).1, name.to_string());
        let unsaved = self.unsaved.iter().find(|(other, _)| *other == wanted);
        let Some(mut newer) = unsaved.and_then(|(_, text)| Document::parse(name, text).ok()) else {
            return stored;
        };
        stored.into_iter().for_each(|stored| newer.merge(stored));
        Some(newer)
    }

    /// Stores `document`, or failing that keeps it in memory and reports it.
    pub fn save(&mut self, name: Name, document: Document) {
        let whole = document.to_json();
        if self.store(name, document).is_err() {
            self.forget_unsaved(name);
            self.unsaved.push((name.to_string(), whole));
            self.report(NOT_KEPT.into());
        }
    }

    /// Stores `document`, at the cost of as many old replays as that takes.
    pub(super) fn store(&mut self, name: Name, mut document: Document) -> Result<(), Refused> {
        let (key, _) = self.locate(name);
        let mut is_trimmed = false;
        while self.storage.set(&key, &document.to_json()).is_err() {
            let time = self.mean_replay_time(&mut document).ok_or(Refused)?;
            if !(document.remove_replays(time) | self.remove_stored_replays(time)) {
                return Err(Refused);
            }
            is_trimmed = true;
        }
        if is_trimmed {
            self.report(REPLAYS_REMOVED.into());
        }
        self.forget_unsaved(name);
        Ok(())
    }

    pub fn remove(&mut self, name: Name) {
        let (key, _) = self.locate(name);
        self.storage.remove(&key);
        self.forget_unsaved(name);
    }

    fn forget_unsaved(&mut self, name: Name) {
        let name = name.to_string();
        self.unsaved.retain(|(other, _)| *other != name);
    }

    /// A problem that the player has not been told of yet.
    pub fn next_problem(&mut self) -> Option<String> {
        let problem = self.problems.get(self.problems_told)?.clone();
        self.problems_told += 1;
        Some(problem)
    }

    /// Each name once. A spare key is left out, since the key that it stands beside is there.
    pub(super) fn names(&self) -> Vec<Name> {
        let mut keys = self.storage.keys();
        for (name, _) in &self.unsaved {
            let key = format!("{PREFIX}{name}");
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys.iter().filter_map(|key| name_of(key)).collect()
    }

    /// The game's keys that cannot be read, with their values.
    pub(super) fn unreadable(&self) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        for key in self.storage.keys().into_iter().filter(|key| key.starts_with(PREFIX)) {
            if let Ok(Some(text)) = self.storage.get(&key)
                && name_of(key.trim_end_matches(SPARE))
                    .is_none_or(|name| Document::parse(name, &text).is_err())
            {
                entries.push((key, text));
            }
        }
        entries
    }

    /// The first key for `name` that is empty or readable, and what it holds.
    fn locate(&mut self, name: Name) -> (String, Option<Document>) {
        let mut key = format!("{PREFIX}{name}");
        loop {
            let Ok(text) = self.storage.get(&key) else {
                self.report(NOT_KEPT.into());
                return (key, None);
            };
            let cause = match text.map(|text| Document::parse(name, &text)).transpose() {
                Ok(document) => return (key, document),
                Err(Flaw::TooNew) => "is from a newer version of the game",
                Err(_) => "is damaged",
            };
            self.report(format!(
                "Some stored data {cause}. It is kept as it is, and you can play on."
            ));
            key.push(SPARE);
        }
    }

    /// The time that parts the older replays from the newer, if there are any at all.
    fn mean_replay_time(&mut self, incoming: &mut Document) -> Option<u64> {
        let (mut count, mut sum) = (0, 0_u64);
        let mut add = |document: &mut Document| {
            for run in document.runs_with_replays() {
                (count, sum) = (count + 1, sum.saturating_add(run.time));
            }
        };
        add(incoming);
        for name in self.names() {
            self.locate(name).1.iter_mut().for_each(&mut add);
        }
        sum.checked_div(count)
    }

    /// Removes the replays of runs that ended by `time`, and says whether that freed any room.
    fn remove_stored_replays(&mut self, time: u64) -> bool {
        let mut has_freed = false;
        for name in self.names() {
            if let (key, Some(mut document)) = self.locate(name)
                && document.remove_replays(time)
                && self.storage.set(&key, &document.to_json()).is_ok()
            {
                has_freed = true;
                self.report(REPLAYS_REMOVED.into());
            }
        }
        has_freed
    }

    fn report(&mut self, problem: String) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

fn name_of(key: &str) -> Option<Name> {
    Name::parse(key.strip_prefix(PREFIX)?)
}

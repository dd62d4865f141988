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
    /// What storage refused, so that it lasts at least as long as the page.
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
        let (key, stored) = self.locate(name);
        let unsaved = self.unsaved.iter().find(|(other, _)| *other == key);
        let Some(mut newer) = unsaved.and_then(|(_, text)| Document::parse(name, text).ok()) else {
            return stored;
        };
        stored.into_iter().for_each(|stored| newer.merge(stored));
        Some(newer)
    }

    /// Stores `document`, or failing that keeps it in memory and reports it.
    pub fn save(&mut self, name: Name, document: &Document) {
        if let Err(unsaved) = self.store(name, document) {
            self.unsaved.retain(|(key, _)| *key != unsaved.0);
            self.unsaved.push(unsaved);
            self.report(NOT_KEPT.into());
        }
    }

    /// Gives back the key and text that storage has no room for, even without old replays.
    pub(super) fn store(
        &mut self,
        name: Name,
        document: &Document,
    ) -> Result<(), (String, String)> {
        let (key, _) = self.locate(name);
        let text = document.to_json();
        while self.storage.set(&key, &text).is_err() {
            if !self.remove_old_replays() {
                // The document's own replays are the last to go.
                let mut records = match document {
                    Document::Records(records) => records.clone(),
                    _ => return Err((key, text)),
                };
                if !remove_replays(&mut records, u64::MAX) {
                    return Err((key, text));
                }
                self.store(name, &Document::Records(records)).map_err(|_| (key, text))?;
                self.report(REPLAYS_REMOVED.into());
                return Ok(());
            }
        }
        self.unsaved.retain(|(other, _)| *other != key);
        Ok(())
    }

    pub fn remove(&mut self, name: Name) {
        let (key, _) = self.locate(name);
        self.storage.remove(&key);
        self.unsaved.retain(|(other, _)| *other != key);
    }

    /// A problem that the player has not been told of yet.
    pub fn next_problem(&mut self) -> Option<String> {
        let problem = self.problems.get(self.problems_told)?.clone();
        self.problems_told += 1;
        Some(problem)
    }

    pub(super) fn names(&self) -> Vec<Name> {
        let (mut keys, mut names) = (self.storage.keys(), Vec::new());
        keys.extend(self.unsaved.iter().map(|(key, _)| key.clone()));
        for name in keys.iter().filter_map(|key| name_of(key)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The game's keys that cannot be read, with their values.
    pub(super) fn unreadable(&self) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        for key in self.storage.keys().into_iter().filter(|key| key.starts_with(PREFIX)) {
            if let Ok(Some(text)) = self.storage.get(&key)
                && name_of(&key).is_none_or(|name| Document::parse(name, &text).is_err())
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

    /// Removes about the older half of the stored replays, and says whether that freed any room.
    fn remove_old_replays(&mut self) -> bool {
        let all = self.all_records();
        let (mut count, mut total_time) = (0, 0_u64);
        for run in all.iter().flat_map(|(_, records)| &records.best_runs) {
            if !run.replay.is_empty() {
                (count, total_time) = (count + 1, total_time.saturating_add(run.time));
            }
        }
        let mut has_freed = false;
        for (choice, mut records) in all {
            if count > 0 && remove_replays(&mut records, total_time / count) {
                let (key, stored) = self.locate(Name::Records(choice));
                let text = Document::Records(records).to_json();
                let shrinks = stored.is_some_and(|stored| text.len() < stored.to_json().len());
                has_freed |= shrinks && self.storage.set(&key, &text).is_ok();
            }
        }
        if has_freed {
            self.report(REPLAYS_REMOVED.into());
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
    Name::parse(key.strip_prefix(PREFIX)?.trim_end_matches(SPARE))
}

/// Removes the replays of runs that ended by `time`, and says whether there were any.
fn remove_replays(records: &mut Records, time: u64) -> bool {
    let old = records.best_runs.iter_mut().filter(|run| run.time <= time && !run.replay.is_empty());
    old.map(|run| run.replay.clear()).count() > 0
}

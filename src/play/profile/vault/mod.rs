//! Documents in storage, kept safe from damage, from newer releases and from a full disk.

mod trimming;

use super::document::{Document, Name};
use super::json::ReadError;
use super::storage::Journal;
use super::{Refused, Storage};

/// Every project of one owner shares an origin on GitHub Pages, and so shares its storage.
const PREFIX: &str = "dragon-snake:";
/// Added to a key whose value cannot be read, to go on beside that value without touching it.
const SPARE: char = '~';

/// How well storage is keeping what it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Sound,
    /// Everything fits, at the cost of old replays.
    Trimmed,
    /// Something is only in memory.
    Failing,
}

/// It keeps no copy, so a change always starts from what another tab wrote.
pub struct Vault {
    storage: Box<dyn Storage>,
    /// What storage refused, so that it lasts at least as long as the page.
    unsaved: Vec<(Name, Document)>,
    has_trimmed: bool,
}

/// What a name's key and its spares hold.
struct Found {
    /// The first of them that is readable, or else the first that is empty.
    key: String,
    /// The readable ones after that, which an older tab wrote.
    spares: Vec<String>,
    document: Option<Document>,
    error: Option<ReadError>,
}

/// Reading.
impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: Vec::new(), has_trimmed: false }
    }

    pub fn load(&self, name: Name) -> Option<Document> {
        let mut document = self.find(name).document;
        if let Some((_, unsaved)) = self.unsaved.iter().find(|(other, _)| *other == name) {
            absorb(&mut document, unsaved.clone());
        }
        document
    }

    /// Why a value that is stored for `name` cannot be read, if one cannot.
    pub fn read_error(&self, name: Name) -> Option<ReadError> {
        self.find(name).error
    }

    /// The names that start with one of `kinds`. A spare key adds none, since the key that it
    /// stands beside is there.
    pub fn names(&self, kinds: &[&str]) -> Vec<Name> {
        let mut keys = self.keys();
        for key in self.unsaved.iter().map(|(name, _)| key_of(*name)) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        let names = keys.iter().map(|key| &key[PREFIX.len()..]);
        let wanted = names.filter(|name| kinds.iter().any(|kind| name.starts_with(kind)));
        wanted.filter_map(Name::parse).collect()
    }

    /// Whether nothing of the game's is stored, as when the player has cleared the site's data.
    pub fn is_blank(&self) -> bool {
        self.keys().is_empty()
    }

    /// The game's keys that cannot be read, with their values.
    pub fn unreadable(&self) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        for key in self.keys() {
            if let Ok(Some(text)) = self.storage.get(&key)
                && Name::parse(key[PREFIX.len()..].trim_end_matches(SPARE))
                    .is_none_or(|name| Document::parse(name, &text).is_err())
            {
                entries.push((key, text));
            }
        }
        entries
    }

    pub fn health(&self) -> Health {
        match self.storage.get(PREFIX) {
            Ok(_) if self.unsaved.is_empty() && self.has_trimmed => Health::Trimmed,
            Ok(_) if self.unsaved.is_empty() => Health::Sound,
            _ => Health::Failing,
        }
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys().into_iter().filter(|key| key.starts_with(PREFIX)).collect()
    }

    fn find(&self, name: Name) -> Found {
        let (mut key, mut readable) = (key_of(name), Vec::new());
        let (mut document, mut error) = (None, None);
        while let Ok(Some(text)) = self.storage.get(&key) {
            match Document::parse(name, &text) {
                Ok(later) => {
                    absorb(&mut document, later);
                    readable.push(key.clone());
                }
                Err(found) => error = error.or(Some(found)),
            }
            key.push(SPARE);
        }
        let mut readable = readable.into_iter();
        Found { key: readable.next().unwrap_or(key), spares: readable.collect(), document, error }
    }
}

/// Writing.
impl Vault {
    /// Stores `document`, if need be at the cost of old replays. Failing that it keeps it in
    /// memory. Says whether it was stored.
    pub fn save(&mut self, name: Name, document: Document) -> bool {
        // Making room reads everything, which must not be tried in vain at every apple.
        let has_failed_before = self.forget_unsaved(name);
        let is_stored = self.store_all([(name, &document)]).is_ok()
            || (!has_failed_before && self.store_by_trimming(name, document.clone()).is_ok());
        if is_stored {
            self.retry_unsaved();
        } else {
            self.unsaved.push((name, document));
        }
        is_stored
    }

    /// Stores every one of `documents`, or none, and removes nothing to make room.
    pub fn store_all<'a>(
        &mut self,
        documents: impl IntoIterator<Item = (Name, &'a Document)>,
    ) -> Result<(), Refused> {
        self.all_or_nothing(|vault, journal| {
            let write = |(name, document)| vault.write(name, document, journal);
            documents.into_iter().try_for_each(write)
        })
    }

    pub fn remove(&mut self, name: Name) {
        let Found { key, spares, .. } = self.find(name);
        spares.iter().chain([&key]).for_each(|key| self.storage.remove(key));
        self.forget_unsaved(name);
    }

    fn all_or_nothing(
        &mut self,
        change: impl FnOnce(&mut Self, &mut Journal) -> Result<(), Refused>,
    ) -> Result<(), Refused> {
        let mut journal = Journal::default();
        change(self, &mut journal).inspect_err(|_| journal.roll_back(&mut *self.storage))
    }

    /// `document` was made from a [`load`](Self::load), so it holds all that the spares did.
    fn write(
        &mut self,
        name: Name,
        document: &Document,
        journal: &mut Journal,
    ) -> Result<(), Refused> {
        let Found { key, spares, .. } = self.find(name);
        journal.change(&mut *self.storage, &key, Some(&document.to_json()))?;
        spares.iter().try_for_each(|spare| journal.change(&mut *self.storage, spare, None))
    }

    fn retry_unsaved(&mut self) {
        for name in Vec::from_iter(self.unsaved.iter().map(|(name, _)| *name)) {
            if self.load(name).is_some_and(|whole| self.store_all([(name, &whole)]).is_ok()) {
                self.forget_unsaved(name);
            }
        }
    }

    /// Says whether there was anything to forget.
    fn forget_unsaved(&mut self, name: Name) -> bool {
        let before = self.unsaved.len();
        self.unsaved.retain(|(other, _)| *other != name);
        self.unsaved.len() < before
    }
}

pub fn key_of(name: Name) -> String {
    format!("{PREFIX}{name}")
}

fn absorb(document: &mut Option<Document>, later: Document) {
    match document {
        Some(document) => document.absorb(later),
        None => *document = Some(later),
    }
}

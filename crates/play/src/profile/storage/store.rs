use super::backend::{Storage, StorageError};
use super::codec::FindCodec;
use super::trimming::{median_replay_time, remove_replays};
use super::undo_log::UndoLog;
use super::warnings::StorageStatus;
use crate::editor::{SavedSketch, shown_title};
use crate::profile::documents::{Document, DocumentName, RECORDS_PREFIX};
use crate::profile::encoding::ReadError;

/// Every project of one owner shares an origin on GitHub Pages, and so shares its storage.
const KEY_PREFIX: &str = "dragon-snake:";
/// An unreadable value is never overwritten. The game falls back to its key with this added.
const FALLBACK_SUFFIX: char = '~';

/// Keeps documents in storage, safe from damage, from newer releases and from a full disk.
///
/// It has no cache, so a change always starts from what another tab wrote.
pub struct DocumentStore {
    storage: Box<dyn Storage>,
    codec: FindCodec,
    /// What storage refused is kept here, so that it lasts at least as long as the page.
    unsaved: Vec<(DocumentName, Document)>,
    has_removed_replays: bool,
}

/// What is stored under a document's key and its fallback keys.
struct Lookup {
    /// The key to write to: the first that is readable, or else the first that is empty.
    key: String,
    /// The readable keys after that one, which an older tab wrote.
    fallback_keys: Vec<String>,
    /// The merge of all the readable values.
    document: Option<Document>,
    /// Why the first unreadable value cannot be read.
    error: Option<ReadError>,
}

impl DocumentStore {
    pub fn new(storage: Box<dyn Storage>, codec: FindCodec) -> Self {
        Self { storage, codec, unsaved: Vec::new(), has_removed_replays: false }
    }

    pub fn load(&self, name: DocumentName) -> Option<Document> {
        let mut document = self.look_up(name).document;
        if let Some((_, unsaved)) = self.unsaved.iter().find(|(other, _)| *other == name) {
            merge_later(&mut document, unsaved.clone());
        }
        document
    }

    /// Why a value that is stored for `name` cannot be read, if one cannot.
    pub fn read_error(&self, name: DocumentName) -> Option<ReadError> {
        self.look_up(name).error
    }

    /// The names that start with one of `prefixes`. A fallback key adds none, since the key that
    /// it stands in for is there too.
    pub fn names(&self, prefixes: &[&str]) -> Vec<DocumentName> {
        let mut keys = self.keys();
        for key in self.unsaved.iter().map(|(name, _)| key_of(*name)) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        let names = keys.iter().map(|key| &key[KEY_PREFIX.len()..]);
        let wanted = names.filter(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)));
        wanted.filter_map(DocumentName::parse).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.keys().is_empty()
    }

    /// The game's keys that cannot be read, with their values.
    pub fn unreadable(&self) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        for key in self.keys() {
            if let Ok(Some(text)) = self.storage.get(&key)
                && DocumentName::parse(key[KEY_PREFIX.len()..].trim_end_matches(FALLBACK_SUFFIX))
                    .is_none_or(|name| Document::parse(name, &text).is_err())
            {
                entries.push((key, text));
            }
        }
        entries
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The player's levels whose last change is only in memory.
    pub fn unsaved_sketches(&self) -> impl Iterator<Item = &SavedSketch> {
        self.unsaved.iter().filter_map(|(_, document)| match document {
            Document::Sketch(saved) => Some(saved),
            _ => None,
        })
    }

    pub fn status(&self) -> StorageStatus {
        let titles =
            Vec::from_iter(self.unsaved_sketches().map(|saved| shown_title(&saved.sketch)));
        if (self.codec)().is_none() {
            // Storage has not been tried yet.
            StorageStatus::Working
        } else if !titles.is_empty() {
            StorageStatus::LevelsUnsaved(titles)
        } else if self.storage.get(KEY_PREFIX).is_err() || self.has_unsaved() {
            StorageStatus::Failing
        } else if self.has_removed_replays {
            StorageStatus::ReplaysRemoved
        } else {
            StorageStatus::Working
        }
    }

    /// Stores `document`, if need be at the cost of old replays. Failing that it keeps it in
    /// memory. Returns whether it was stored.
    pub fn save(&mut self, name: DocumentName, document: Document) -> bool {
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

    /// Like [`save`](Self::save), but removes nothing to make room.
    pub fn save_if_room(&mut self, name: DocumentName, document: Document) {
        self.forget_unsaved(name);
        self.unsaved.push((name, document));
        self.retry_unsaved();
    }

    /// Stores every one of `documents`, or none, and removes nothing to make room.
    pub fn store_all<'a>(
        &mut self,
        documents: impl IntoIterator<Item = (DocumentName, &'a Document)>,
    ) -> Result<(), StorageError> {
        self.transaction(|store, log| {
            documents.into_iter().try_for_each(|(name, document)| store.write(name, document, log))
        })
    }

    pub fn remove(&mut self, name: DocumentName) {
        let Lookup { key, fallback_keys, document, .. } = self.look_up(name);
        if document.is_some() {
            fallback_keys.iter().chain([&key]).for_each(|key| self.storage.remove(key));
        }
        self.forget_unsaved(name);
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX)).collect()
    }

    fn look_up(&self, name: DocumentName) -> Lookup {
        let (mut key, mut readable_keys) = (key_of(name), Vec::new());
        let (mut document, mut first_error) = (None, None);
        while let Some(codec) = (self.codec)()
            && let Ok(Some(text)) = self.storage.get(&key)
        {
            match (codec.parse)(name, &text) {
                Ok(later) => {
                    merge_later(&mut document, later);
                    readable_keys.push(key.clone());
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
            key.push(FALLBACK_SUFFIX);
        }
        let mut readable_keys = readable_keys.into_iter();
        let key = readable_keys.next().unwrap_or(key);
        Lookup { key, fallback_keys: readable_keys.collect(), document, error: first_error }
    }

    /// Rolls back all that `change` wrote if it fails.
    fn transaction(
        &mut self,
        change: impl FnOnce(&mut Self, &mut UndoLog) -> Result<(), StorageError>,
    ) -> Result<(), StorageError> {
        let mut log = UndoLog::default();
        change(self, &mut log).inspect_err(|_| log.roll_back(&mut *self.storage))
    }

    /// Also removes the fallback keys, which [`load`](Self::load) has merged into `document`.
    fn write(
        &mut self,
        name: DocumentName,
        document: &Document,
        log: &mut UndoLog,
    ) -> Result<(), StorageError> {
        let text = ((self.codec)().ok_or(StorageError)?.write)(document);
        let Lookup { key, fallback_keys, .. } = self.look_up(name);
        log.change(&mut *self.storage, &key, Some(&text))?;
        fallback_keys.iter().try_for_each(|key| log.change(&mut *self.storage, key, None))
    }

    /// Removes the older half of all replays, again and again until `document` fits.
    fn store_by_trimming(
        &mut self,
        name: DocumentName,
        mut document: Document,
    ) -> Result<(), StorageError> {
        let mut tables = Vec::new();
        for other in self.names(&[RECORDS_PREFIX]).into_iter().filter(|&other| other != name) {
            tables.extend(self.look_up(other).document.map(|table| (other, table)));
        }
        self.transaction(|store, log| {
            loop {
                let all = tables.iter().map(|(_, table)| table).chain([&document]);
                let time = median_replay_time(all).ok_or(StorageError)?;
                for (other, table) in &mut tables {
                    if remove_replays(table, time) {
                        // A table of an older version may not shrink, and then stays as it is.
                        _ = store.write(*other, table, log);
                    }
                }
                remove_replays(&mut document, time);
                if store.write(name, &document, log).is_ok() {
                    return Ok(());
                }
            }
        })?;
        self.has_removed_replays = true;
        Ok(())
    }

    /// Stores whatever is only in memory and fits.
    pub fn retry_unsaved(&mut self) {
        for name in Vec::from_iter(self.unsaved.iter().map(|(name, _)| *name)) {
            if self.load(name).is_some_and(|merged| self.store_all([(name, &merged)]).is_ok()) {
                self.forget_unsaved(name);
            }
        }
    }

    /// Returns whether there was anything to forget.
    fn forget_unsaved(&mut self, name: DocumentName) -> bool {
        let before = self.unsaved.len();
        self.unsaved.retain(|(other, _)| *other != name);
        self.unsaved.len() < before
    }
}

pub fn key_of(name: DocumentName) -> String {
    format!("{KEY_PREFIX}{name}")
}

fn merge_later(document: &mut Option<Document>, later: Document) {
    match document {
        Some(document) => document.merge_later(later),
        None => *document = Some(later),
    }
}

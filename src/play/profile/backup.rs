//! Everything in one JSON file, and back.

use std::fmt;

use hifijson::Expect;

use super::Profile;
use super::document::{Document, Name};
use super::json::{self, Json, ReadError, Writer, quoted};
use super::vault::key_of;
use crate::replay::MAX_CHARACTERS;

const FORMAT: &str = "dragon-snake-backup";
const VERSION: u64 = 1;
pub const MAX_BACKUP_BYTES: usize = 20_000_000;
/// Over fifty years of daily games.
const MAX_DOCUMENTS: usize = 20_000;

/// Why a file was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unreadable,
    NotABackup,
    BadFile(ReadError),
    /// With the start of the document's name.
    BadDocument(String, ReadError),
    NoRoom,
}

impl From<ReadError> for ImportError {
    fn from(error: ReadError) -> Self {
        Self::BadFile(error)
    }
}

impl From<Expect> for ImportError {
    fn from(expected: Expect) -> Self {
        Self::BadFile(expected.into())
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::TooLarge => "is too large: the limits are 20 MB and 20,000 documents".into(),
            Self::Unreadable => "could not be read".into(),
            Self::NotABackup => "is not a Dragon Snake backup".into(),
            Self::BadFile(error) => in_words(*error),
            Self::BadDocument(name, error) => format!("{}, in “{name}”", in_words(*error)),
            Self::NoRoom => "does not fit: this browser's storage is blocked or too full".into(),
        };
        write!(f, "This file {cause}. Nothing was changed.")
    }
}

fn in_words(error: ReadError) -> String {
    match error {
        ReadError::NotJson => "is cut short, damaged or not JSON".into(),
        ReadError::TooNew => "is from a newer version of the game".into(),
        ReadError::Field(name) => format!("is damaged: “{name}” is missing or wrong"),
    }
}

impl Profile {
    /// Notes on each unfinished run that a copy is about to leave this browser.
    pub(in crate::play) fn prepare_export(&mut self) {
        for mut run in self.unfinished().into_iter().filter(|run| !run.is_copied) {
            run.is_copied = true;
            self.save_run(run);
        }
    }

    pub fn export(&self) -> String {
        let (mut documents, mut unreadable) = (Writer::default(), Writer::default());
        let names =
            self.vault.names(&["last", "quest", "records:", "settings", "sketch:", "wardrobe"]);
        let others = names.into_iter().filter_map(|name| Some((name, self.vault.load(name)?)));
        let (runs, broken): (Vec<_>, Vec<_>) =
            self.unfinished().into_iter().partition(|run| run.check_codes().is_ok());
        let runs = runs.into_iter().map(|run| (Name::Run(run.id), Document::Run(run)));
        for (name, document) in others.chain(runs) {
            documents.field(&name.to_string(), &document.to_json());
        }
        // One run that an import would refuse must not cost the whole file.
        let broken = broken.into_iter().map(|run| (key_of(Name::Run(run.id)), Document::Run(run)));
        let broken = broken.map(|(key, document)| (key, document.to_json()));
        for (key, text) in self.vault.unreadable().into_iter().chain(broken) {
            unreadable.field(&key, &quoted(&text));
        }
        Writer::default()
            .field("format", &quoted(FORMAT))
            .field("version", &VERSION)
            .field("documents", &documents.object())
            .field("unreadable", &unreadable.object())
            .object()
    }

    /// Merges the whole of a backup into what is stored, or none of it.
    pub(in crate::play) fn import(&mut self, text: &str) -> Result<(), ImportError> {
        let incoming = read_backup(text)?.into_iter();
        self.refresh();
        let merged = Vec::from_iter(incoming.filter_map(|(name, new)| self.merged(name, new)));
        let documents = merged.iter().map(|(name, document)| (*name, document));
        self.vault.store_all(documents).map_err(|_| ImportError::NoRoom)?;
        self.sweep_finished_runs();
        self.refresh();
        Ok(())
    }

    /// What to store for a document of a backup, if it adds anything.
    fn merged(&self, name: Name, incoming: Document) -> Option<(Name, Document)> {
        match (name, incoming) {
            (Name::Records(choice), Document::Records(theirs)) => {
                let mut own = self.records(choice);
                own.merge(theirs);
                Some((name, Document::Records(own)))
            }
            (_, Document::Wardrobe(theirs)) => {
                let mut own = self.wardrobe.clone();
                own.merge(theirs);
                Some((name, Document::Wardrobe(own)))
            }
            (_, Document::Progress(theirs)) => {
                let mut own = self.progress();
                own.merge(theirs);
                Some((name, Document::Progress(own)))
            }
            (_, Document::Sketch(theirs)) => {
                self.merged_sketch(theirs).map(|it| (Name::Sketch(it.id), Document::Sketch(it)))
            }
            (_, Document::Run(mut run)) => {
                let adds_to_it = match self.saved_run(run.id, run.choice) {
                    Some(own) => run.continues(&own),
                    None => !self.records(run.choice).has_finished(run.id),
                };
                run.is_copied = true;
                adds_to_it.then_some((Name::Run(run.id), Document::Run(run)))
            }
            (_, other) => self.vault.load(name).is_none().then_some((name, other)),
        }
    }
}

fn read_backup(text: &str) -> Result<Vec<(Name, Document)>, ImportError> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(ImportError::TooLarge);
    }
    let file = json::parse(text)?.fields()?;
    if file.required::<String>("format").as_deref() != Ok(FORMAT) {
        return Err(ImportError::NotABackup);
    }
    file.version(VERSION)?;

    let (mut documents, mut sorted_names) = (Vec::new(), Vec::new());
    let list = file.find("documents").ok_or(ReadError::Field("documents"))?;
    let is_object = list.entries(&mut |name, value| {
        if documents.len() == MAX_DOCUMENTS {
            return Err(ImportError::TooLarge);
        }
        let blame = |error| ImportError::BadDocument(name.chars().take(80).collect(), error);
        // Merging into one large document over and over would freeze the page.
        let place = sorted_names.binary_search(&name).err();
        let place = place.ok_or_else(|| blame(ReadError::Field("documents")))?;
        documents.push(read_document(&name, value).map_err(blame)?);
        sorted_names.insert(place, name);
        Ok(())
    })?;
    if is_object { Ok(documents) } else { Err(ReadError::Field("documents").into()) }
}

fn read_document(name: &str, value: Json<'_>) -> Result<(Name, Document), ReadError> {
    // A name that is unknown here most likely holds a later release's mode or twist.
    let name = Name::parse(name).ok_or(ReadError::TooNew)?;
    let document = Document::read(name, &value.fields()?)?;
    match &document {
        Document::Run(run) => _ = run.check_codes()?,
        Document::Records(table)
            if table.replays().any(|(_, code)| code.len() > MAX_CHARACTERS) =>
        {
            return Err(ReadError::Field("replay"));
        }
        _ => {}
    }
    Ok((name, document))
}

//! Everything in one JSON file, and back.

use std::fmt;

use super::json::{self, Fields, Flaw, Writer, quoted};
use super::{Document, Name, Vault};

const FORMAT: &str = "dragon-snake-backup";
const VERSION: u64 = 1;
pub const MAX_BACKUP_BYTES: usize = 20_000_000;
/// Over fifty years of daily games.
const MAX_DOCUMENTS: usize = 20_000;

/// Why a file was refused. It displays as a sentence for the player.
#[derive(Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unreadable,
    NotABackup,
    Flawed(Flaw),
    StorageFull,
}

impl From<Flaw> for ImportError {
    fn from(flaw: Flaw) -> Self {
        Self::Flawed(flaw)
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::StorageFull => {
                return f.write_str("The import stopped early: storage is blocked or full.");
            }
            Self::TooLarge => "is too large: the limits are 20 MB and 20,000 documents",
            Self::Unreadable => "could not be read",
            Self::NotABackup => "is not a Dragon Snake backup",
            Self::Flawed(Flaw::NotJson) => "is cut short, damaged or not JSON",
            Self::Flawed(Flaw::TooNew) => "is from a newer version of the game",
            Self::Flawed(Flaw::Field(name)) => &format!("is damaged: “{name}” is missing or wrong"),
        };
        write!(f, "This file {cause}. Nothing was changed.")
    }
}

impl Vault {
    pub fn export(&mut self) -> String {
        let [mut file, mut documents, mut unreadable]: [Writer; 3] = Default::default();
        for name in self.names() {
            if let Some(document) = self.load(name) {
                documents.field(&name.to_string(), &document.to_json());
            }
        }
        for (key, text) in self.unreadable() {
            unreadable.field(&key, &quoted(&text));
        }
        file.field("format", &quoted(FORMAT))
            .field("version", &VERSION)
            .field("documents", &documents.object())
            .field("unreadable", &unreadable.object())
            .object()
    }

    /// Merges a backup into what is stored, after checking the whole of it.
    pub fn import(&mut self, text: &str) -> Result<(), ImportError> {
        for (name, incoming) in read_backup(text)? {
            let document = match (name, incoming) {
                (Name::Records(choice), Document::Records(theirs)) => {
                    let mut own = self.records(choice);
                    own.merge(theirs);
                    Document::Records(own)
                }
                _ if self.load(name).is_some() => continue,
                (_, other) => other,
            };
            self.store(name, document).map_err(|_| ImportError::StorageFull)?;
        }
        Ok(())
    }
}

fn read_backup(text: &str) -> Result<Vec<(Name, Document)>, ImportError> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(ImportError::TooLarge);
    }
    let json = json::parse(text)?;
    let file = Fields::of(&json);
    if file.text("format") != Ok(FORMAT) {
        return Err(ImportError::NotABackup);
    }
    file.check_version(VERSION)?;

    let Fields(entries) = file.object("documents")?;
    if entries.len() > MAX_DOCUMENTS {
        return Err(ImportError::TooLarge);
    }
    let (mut documents, mut sorted_names) = (Vec::new(), Vec::<&str>::new());
    for (name, value) in entries {
        // Merging into one large document over and over would freeze the page.
        let Err(place) = sorted_names.binary_search(&&**name) else {
            return Err(Flaw::Field("documents").into());
        };
        sorted_names.insert(place, name);
        // A name that is unknown here most likely holds a later release's mode or twist.
        let name = Name::parse(name).ok_or(Flaw::TooNew)?;
        documents.push((name, Document::read(name, Fields::of(value))?));
    }
    Ok(documents)
}

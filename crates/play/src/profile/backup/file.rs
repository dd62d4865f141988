use engine::replay::MAX_CHARACTERS;
use serde::Serialize;

use super::error::ImportError;
use crate::profile::documents::{Document, DocumentName};
use crate::profile::encoding::{self, Entries, RawJson, ReadError};

const FORMAT: &str = "dragon-snake-backup";
const VERSION: u64 = 1;
pub const MAX_BACKUP_BYTES: usize = 20_000_000;
/// This is enough for over fifty years of daily games.
const MAX_DOCUMENTS: usize = 20_000;
/// An error quotes only this much of a document's name.
const MAX_QUOTED_CHARACTERS: usize = 80;

#[derive(Serialize)]
struct Backup {
    format: &'static str,
    version: u64,
    documents: Entries<Document>,
    unreadable: Entries<String>,
}

/// `unreadable` is the storage keys and values that are included only for repair by hand.
pub fn write_backup(
    documents: Vec<(DocumentName, Document)>,
    unreadable: Vec<(String, String)>,
) -> String {
    let documents = documents.into_iter().map(|(name, document)| (name.to_string(), document));
    let (documents, unreadable) = (documents.collect(), Entries(unreadable));
    encoding::to_json(&Backup { format: FORMAT, version: VERSION, documents, unreadable })
}

/// Checks the whole file, and returns its documents.
pub fn read_backup(text: &str) -> Result<Vec<(DocumentName, Document)>, ImportError> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(ImportError::TooLarge);
    }
    let file = RawJson::parse(text)?;
    if encoding::read_field::<String>(file, "format").as_deref() != Ok(FORMAT) {
        return Err(ImportError::NotABackup);
    }
    encoding::read_version(file, VERSION)?;
    let entries = file.field("documents").and_then(|object| object.entries(MAX_DOCUMENTS + 1));
    let entries = entries.ok_or(ReadError::Field("documents"))?;
    if entries.len() > MAX_DOCUMENTS {
        return Err(ImportError::TooLarge);
    }

    let (mut documents, mut sorted_names) = (Vec::new(), Vec::new());
    for (name, json) in &entries {
        let in_document = |error| {
            ImportError::BadDocument(name.chars().take(MAX_QUOTED_CHARACTERS).collect(), error)
        };
        // No name may come twice: merging into one large document many times would freeze the page.
        match sorted_names.binary_search(&name) {
            Ok(_) => return Err(in_document(ReadError::Field("documents"))),
            Err(index) => sorted_names.insert(index, name),
        }
        documents.push(read_document(name, *json).map_err(in_document)?);
    }
    Ok(documents)
}

fn read_document(name: &str, json: RawJson<'_>) -> Result<(DocumentName, Document), ReadError> {
    // A name that is unknown here most likely holds a later release's mode or twist.
    let name = DocumentName::parse(name).ok_or(ReadError::TooNew)?;
    let document = Document::read(name, json)?;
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

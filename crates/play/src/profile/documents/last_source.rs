//! The stored form of the game that the bare address opens.

use serde::Serialize;

use crate::Source;
use crate::profile::encoding::{self, RawJson, ReadError, versioned};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct StoredSource {
    rules: String,
}

pub fn read(json: RawJson<'_>) -> Result<Source, ReadError> {
    encoding::read_version(json, VERSION)?;
    read_rules(json)
}

pub fn to_stored(source: Source) -> impl Serialize {
    versioned(VERSION, StoredSource { rules: source.query() })
}

/// Reads the query in the field `rules`. An unknown query most likely has a later release's twist.
pub fn read_rules(json: RawJson<'_>) -> Result<Source, ReadError> {
    Source::from_query(&encoding::read_field::<String>(json, "rules")?).ok_or(ReadError::TooNew)
}

//! Everything that is kept between visits, in the formats of `docs/formats.md`.
//!
//! Each folder uses only those before it: `encoding` reads JSON, `records`, `settings` and
//! `documents` are the data, `storage` and `backup` keep it, and `access` is the [`Profile`].

mod access;
mod backup;
mod backup_intent;
mod documents;
mod encoding;
mod intent;
mod records;
mod settings;
mod storage;

#[cfg(test)]
mod tests;

pub use access::{DayResult, Profile, Suggestion, TableSummary};
pub use backup::{ImportError, MAX_BACKUP_BYTES};
pub use backup_intent::BackupIntent;
pub use documents::SavedRun;
pub use intent::ProfileIntent;
#[cfg(test)]
pub(crate) use records::MAX_SUBTOTALS;
pub use records::{FinishedRun, MatchScore, Records, Totals};
pub use settings::{Settings, Switch, Theme};
#[cfg(any(test, feature = "testing"))]
pub use storage::MemoryStorage;
pub use storage::{Codec, JSON, Storage, StorageError};

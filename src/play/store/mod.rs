//! All that is kept between visits, in the formats of `docs/formats.md`.

mod backup;
mod document;
mod json;
mod records;
mod saved_game;
mod settings;
mod vault;

#[cfg(any(test, fuzzing))]
mod memory;

pub use backup::{ImportError, MAX_BACKUP_BYTES};
pub use document::{Document, Name};
#[cfg(any(test, fuzzing))]
pub use memory::MemoryStorage;
pub use records::{BestRun, Records, Totals};
pub use saved_game::SavedGame;
pub use settings::{Settings, Theme};
pub use vault::{Refused, Storage, Vault};

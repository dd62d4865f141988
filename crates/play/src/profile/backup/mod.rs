//! The backup file, which holds every document in one JSON object.

mod error;
mod file;

pub use error::ImportError;
pub use file::{MAX_BACKUP_BYTES, read_backup, write_backup};

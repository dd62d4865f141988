//! Keeping documents in the browser's storage.

mod backend;
#[cfg(any(test, feature = "testing"))]
mod memory;
mod store;
mod trimming;
mod undo_log;
mod warnings;

pub use backend::{Storage, StorageError};
#[cfg(any(test, feature = "testing"))]
pub use memory::MemoryStorage;
pub use store::{DocumentStore, key_of};
pub use warnings::{StorageStatus, UnreadableData};

//! Keeping documents in the browser's storage.

mod backend;
mod codec;
#[cfg(any(test, feature = "testing"))]
mod memory;
mod store;
mod trimming;
mod undo_log;
mod warnings;

pub use backend::{Storage, StorageError};
pub use codec::{Codec, FindCodec, JSON};
#[cfg(any(test, feature = "testing"))]
pub use memory::MemoryStorage;
pub use store::{DocumentStore, key_of};
pub use warnings::{StorageStatus, UnreadableData};

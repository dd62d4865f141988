use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use super::backend::{Storage, StorageError};

/// Storage in memory, for tests. Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub entries: BTreeMap<String, String>,
    pub quota: Option<usize>,
    pub is_denied: bool,
}

impl Contents {
    pub fn bytes(&self) -> usize {
        self.entries.iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl MemoryStorage {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        let contents = self.contents();
        if contents.is_denied { Err(StorageError) } else { Ok(contents.entries.get(key).cloned()) }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let mut contents = self.contents();
        let freed = contents.entries.get(key).map_or(0, |old| key.len() + old.len());
        let bytes = contents.bytes() - freed + key.len() + value.len();
        if contents.is_denied || contents.quota.is_some_and(|quota| bytes > quota) {
            return Err(StorageError);
        }
        contents.entries.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.contents().entries.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents().entries.keys().cloned().collect()
    }
}

use super::backend::{Storage, StorageError};

/// Makes changes to storage, and remembers what each replaced so that all can be rolled back.
#[derive(Default)]
pub struct UndoLog(Vec<(String, Option<String>)>);

impl UndoLog {
    /// Sets `key`, or with no `value` removes it.
    pub fn change(
        &mut self,
        storage: &mut dyn Storage,
        key: &str,
        value: Option<&str>,
    ) -> Result<(), StorageError> {
        let before = storage.get(key)?;
        if before.as_deref() != value {
            set_or_remove(storage, key, value)?;
            self.0.push((key.into(), before));
        }
        Ok(())
    }

    /// Undoes the newest change first, so that storage passes only through states that have fitted.
    pub fn roll_back(self, storage: &mut dyn Storage) {
        for (key, value) in self.0.into_iter().rev() {
            _ = set_or_remove(storage, &key, value.as_deref());
        }
    }
}

fn set_or_remove(
    storage: &mut dyn Storage,
    key: &str,
    value: Option<&str>,
) -> Result<(), StorageError> {
    match value {
        Some(value) => storage.set(key, value)?,
        None => storage.remove(key),
    }
    Ok(())
}

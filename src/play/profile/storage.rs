//! Text under keys, and changes to it that can be taken back.

/// The browser denies storage, or has no room left.
#[derive(Debug)]
pub struct Refused;

/// Text under keys, like `localStorage`.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Makes changes to storage, and remembers what each replaced.
#[derive(Default)]
pub(super) struct Journal(Vec<(String, Option<String>)>);

impl Journal {
    /// Sets `key`, or with no `value` removes it.
    pub fn change(
        &mut self,
        storage: &mut dyn Storage,
        key: &str,
        value: Option<&str>,
    ) -> Result<(), Refused> {
        let before = storage.get(key)?;
        if before.as_deref() != value {
            put(storage, key, value)?;
            self.0.push((key.into(), before));
        }
        Ok(())
    }

    /// Going backward passes only through states that have fitted before.
    pub fn roll_back(self, storage: &mut dyn Storage) {
        for (key, value) in self.0.into_iter().rev() {
            _ = put(storage, &key, value.as_deref());
        }
    }
}

fn put(storage: &mut dyn Storage, key: &str, value: Option<&str>) -> Result<(), Refused> {
    match value {
        Some(value) => storage.set(key, value)?,
        None => storage.remove(key),
    }
    Ok(())
}

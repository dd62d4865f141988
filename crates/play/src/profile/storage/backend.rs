/// The browser denies storage, or has no room left.
#[derive(Debug)]
pub struct StorageError;

/// Holds text under keys, like `localStorage`.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

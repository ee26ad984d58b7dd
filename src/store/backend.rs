//! What the store needs from a place that keeps text.

use std::any::Any;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackendError {
    #[error("there is no room left")]
    Full,
    /// Something is under the key, but it cannot be a save: not UTF-8, or far too long.
    #[error("the file is not a save's text")]
    NotText,
    /// From [`Backend::lock`]. It is no trouble: the changes are held until the next refresh.
    #[error("another window has its turn")]
    Waiting,
    #[error("{0}")]
    Other(String),
}

/// Keeps other windows out until it is dropped.
pub type Lock = Box<dyn Any>;

/// Text under keys such as `save.ron` and `past/000012.ron`.
///
/// A browser's storage needs the first four methods and [`Backend::has_quota`].
pub trait Backend: Send + Sync {
    /// `None` when nothing is under the key.
    fn read(&self, key: &str) -> Result<Option<String>, BackendError>;

    /// All or nothing: after a failure or a crash the key holds its old text or the new one.
    fn write(&self, key: &str, text: &str) -> Result<(), BackendError>;

    /// Removing a key that is not there is no error.
    fn remove(&self, key: &str) -> Result<(), BackendError>;

    /// The whole keys that start with `folder`, which ends in `/`, in any order.
    fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError>;

    /// Whether the room is a small allowance for this program alone. Only then may the oldest past
    /// games be dropped when it is full.
    fn has_quota(&self) -> bool {
        false
    }

    /// Moves whatever is under `from`, if anything, to `to`.
    fn rename(&self, from: &str, to: &str) -> Result<(), BackendError> {
        let Some(text) = self.read(from)? else { return Ok(()) };
        self.write(to, &text)?;
        self.remove(from)
    }

    /// Writes `key` and leaves what it held under `backup`. At every moment one of the two holds
    /// the old text or the new.
    fn replace(&self, key: &str, text: &str, backup: &str) -> Result<(), BackendError> {
        if let Some(old) = self.read(key)? {
            self.write(backup, &old)?;
        }
        self.write(key, text)
    }

    /// Held from the read to the write of each save.
    fn lock(&self) -> Result<Lock, BackendError> {
        Ok(Box::new(()))
    }
}

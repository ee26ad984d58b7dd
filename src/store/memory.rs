//! Saves that last as long as the program.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::backend::{Backend, BackendError};

/// Clones share their contents, as two tabs share a browser's storage.
#[derive(Clone, Default)]
pub struct MemoryBackend(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    quota: Option<usize>,
}

impl MemoryBackend {
    /// From now on, refuses a write that would grow the texts past `bytes` in all.
    pub fn set_quota(&self, bytes: Option<usize>) {
        self.contents().quota = bytes;
    }

    /// Every key with its text.
    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.contents().texts.clone()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Backend for MemoryBackend {
    fn read(&self, key: &str) -> Result<Option<String>, BackendError> {
        Ok(self.contents().texts.get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> Result<(), BackendError> {
        let Contents { texts, quota } = &mut *self.contents();
        let growth = text.len().saturating_sub(texts.get(key).map_or(0, String::len));
        let used = || texts.values().map(String::len).sum::<usize>();
        if growth > 0 && quota.is_some_and(|quota| used() + growth > quota) {
            return Err(BackendError::Full);
        }
        texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), BackendError> {
        self.contents().texts.remove(key);
        Ok(())
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError> {
        Ok(self.contents().texts.keys().filter(|key| key.starts_with(folder)).cloned().collect())
    }

    fn has_quota(&self) -> bool {
        self.contents().quota.is_some()
    }
}

//! Saves as files in a folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::backend::{Backend, BackendError, Lock};

const LOCK: &str = "lock";
const LONGEST_FILE: u64 = 64 << 20;
/// A window that was suspended while saving must not freeze this one.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// In milliseconds, between tries at a file that is busy: about a second in all.
const PAUSES: [u64; 7] = [5, 15, 30, 60, 120, 250, 500];

pub struct DiskBackend {
    dir: PathBuf,
}

impl DiskBackend {
    /// The folder is made when it is first needed.
    pub fn new(dir: PathBuf) -> Self {
        DiskBackend { dir }
    }

    /// Puts `text` safely on the disk under a name that nothing reads. A key's draft always has the
    /// same name, since writers hold the lock, so crashes leave no heap of them.
    fn draft(&self, key: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.dir.join(format!("{key}.tmp"));
        let mut file = in_folder(&path, |path| patiently(|| File::create(path)))?;
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        Ok(path)
    }

    fn move_in(&self, from: &Path, key: &str) -> io::Result<()> {
        let path = self.dir.join(key);
        in_folder(&path, |path| rename(from, path))?;
        // This makes the new name outlast a power cut. Not every system can open a folder.
        if let Some(Ok(folder)) = path.parent().map(File::open) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

impl Backend for DiskBackend {
    fn read(&self, key: &str) -> Result<Option<String>, BackendError> {
        let path = self.dir.join(key);
        let Some(metadata) = if_there(fs::metadata(&path))? else { return Ok(None) };
        if !metadata.is_file() || metadata.len() > LONGEST_FILE {
            return Err(BackendError::NotText);
        }
        let bytes = if_there(fs::read(&path))?;
        bytes.map(String::from_utf8).transpose().map_err(|_| BackendError::NotText)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), BackendError> {
        Ok(self.move_in(&self.draft(key, text)?, key)?)
    }

    fn remove(&self, key: &str) -> Result<(), BackendError> {
        if_there(patiently(|| fs::remove_file(self.dir.join(key))))?;
        Ok(())
    }

    fn keys(&self, folder: &str) -> Result<Vec<String>, BackendError> {
        let entries = if_there(fs::read_dir(self.dir.join(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(folder.to_owned() + &entry?.file_name().to_string_lossy())).collect()
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), BackendError> {
        if_there(self.move_in(&self.dir.join(from), to))?;
        Ok(())
    }

    fn replace(&self, key: &str, text: &str, backup: &str) -> Result<(), BackendError> {
        // The draft comes first, so that a full disk disturbs neither file.
        let draft = self.draft(key, text)?;
        if_there(rename(&self.dir.join(key), &self.dir.join(backup)))?;
        // This follows every move, so it does not wait for the folder too: a power cut before the
        // system writes the new name leaves the save before.
        Ok(rename(&draft, &self.dir.join(key))?)
    }

    fn lock(&self) -> Result<Lock, BackendError> {
        let open =
            |path: &Path| File::options().create(true).write(true).truncate(false).open(path);
        let file = in_folder(&self.dir.join(LOCK), open)?;
        let began = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() > LONGEST_WAIT {
                return Err(BackendError::Other("another window holds the lock".into()));
            }
            thread::sleep(Duration::from_micros(200));
        }
        // Any other error means a file system with no locks, where saving beats not saving.
        Ok(Box::new(file))
    }
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

/// On Windows a virus scanner or an indexer holds a new file for a moment, and nothing can move it.
fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES {
        match attempt() {
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

fn is_busy(error: &io::Error) -> bool {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    error.kind() == ErrorKind::ResourceBusy
        || (cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33)))
}

/// Runs `make` on `path`, first making its folder if that turns out to be missing.
fn in_folder<T>(path: &Path, make: impl Fn(&Path) -> io::Result<T>) -> io::Result<T> {
    if let Some(made) = if_there(make(path))? {
        return Ok(made);
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    make(path)
}

fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl From<io::Error> for BackendError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => BackendError::Full,
            kind => BackendError::Other(kind.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_busy_file_is_tried_again_and_not_for_ever() {
        use ErrorKind::{ResourceBusy, StorageFull};
        for (kind, failures, expected) in [
            (ResourceBusy, 3, (true, 4)),
            (ResourceBusy, 99, (false, 8)),
            (StorageFull, 3, (false, 1)),
        ] {
            let mut tries = 0;
            let result = patiently(|| {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(kind.into()) }
            });
            assert_eq!((result.is_ok(), tries), expected);
        }
    }
}

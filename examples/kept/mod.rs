//! Lets long work carry on after a stop.

use std::path::Path;
use std::{fs, io};

/// The file at `path`, made first if it is not there. It appears whole or not at all.
pub fn kept(path: &Path, make: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
    if !path.exists() {
        let draft = path.with_extension("draft");
        fs::write(&draft, make()?)?;
        fs::rename(draft, path)?;
    }
    fs::read(path)
}

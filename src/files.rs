//! Reads files of games for [`import`], never more of one than it would take.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::engine::import::{ImportError, MAX_BYTES, Source};
use crate::text;

/// The extensions of WTHOR's lists of names.
const PLAYERS: &str = "jou";
const EVENTS: &str = "trn";

/// Whether it is one of the lists that [`read`] finds by itself, beside their games.
pub fn holds_only_names(path: &Path) -> bool {
    has_extension(path, PLAYERS) || has_extension(path, EVENTS)
}

/// The file at `path`. For a WTHOR base, also the lists of players and events that lie beside it.
pub fn read(path: &Path) -> Result<Source, String> {
    let bytes = read_file(path).map_err(|cause| describe(path, &cause))?;
    // The games are whole without their names.
    let names = |extension| read_file(&beside(path, extension)?).ok();
    Ok(match has_extension(path, "wtb") {
        true => Source { bytes, players: names(PLAYERS), events: names(EVENTS) },
        false => bytes.into(),
    })
}

/// All of a stream that is not too long.
pub fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    read_bounded(stream, 0)
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let file = File::open(path)?;
    read_bounded(&file, file.metadata()?.len())
}

/// A pipe or a device may hold more than its `expected` length.
fn read_bounded(stream: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_big = || io::Error::other(ImportError::too_big());
    if expected > MAX_BYTES as u64 {
        return Err(too_big());
    }
    let mut bytes = Vec::with_capacity(expected as usize);
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(too_big()) } else { Ok(bytes) }
}

fn describe(path: &Path, cause: &io::Error) -> String {
    let key = match cause.kind() {
        ErrorKind::NotFound => "file.missing",
        ErrorKind::IsADirectory => "file.folder",
        ErrorKind::PermissionDenied => "file.forbidden",
        _ => "file.unreadable",
    };
    text::say(key, &[("file", &path.display()), ("cause", cause)])
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// The file with `extension` in the folder of `path`: its namesake, else the federation's, else
/// the only one there.
fn beside(path: &Path, extension: &str) -> Option<PathBuf> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let entries = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let found: Vec<_> =
        entries.filter(|other| has_extension(other, extension) && other.is_file()).collect();
    let named = |stem| {
        found.iter().find(|other| other.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem)))
    };
    let only = found.first().filter(|_| found.len() == 1);
    named(path.file_stem()?).or_else(|| named("wthor".as_ref())).or(only).cloned()
}

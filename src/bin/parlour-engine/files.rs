//! The verb that reads a whole file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import::{self, ImportError, MAX_BYTES};
use owls_parlour::text;

/// Prints every game in `file`, or none: half of a file's games would pass for all of them.
pub fn import(game: GameId, file: Option<&Path>) -> io::Result<ExitCode> {
    let bytes = match file.filter(|path| *path != "-") {
        None => read_bounded(io::stdin())?,
        Some(path) => read_file(path).map_err(|cause| {
            let args: text::Args = &[("file", &path.display()), ("cause", &cause)];
            io::Error::other(text::say("cli.unreadable", args))
        })?,
    };
    let mut games = String::new();
    import::for_each(game, &bytes, &mut |line| games += &format!("{line}\n"))
        .map_err(io::Error::other)?;
    io::stdout().write_all(games.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES as u64 {
        return Err(io::Error::other(ImportError::too_big()));
    }
    read_bounded(file)
}

/// Reads one byte more than the importer takes, which is enough for it to refuse.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

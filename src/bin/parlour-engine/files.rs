//! The verb that reads a whole file.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import;
use owls_parlour::files;

/// Prints every game in `file`, or none: half of a file's games would pass for all of them.
pub fn import(game: GameId, file: Option<&Path>) -> io::Result<ExitCode> {
    let bytes = match file.filter(|path| *path != "-") {
        None => files::read_stream(io::stdin())?,
        Some(path) => files::read(path).map_err(io::Error::other)?.bytes,
    };
    let mut games = String::new();
    import::for_each(game, &bytes, &mut |line| games += &format!("{line}\n"))
        .map_err(io::Error::other)?;
    io::stdout().write_all(games.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

//! The verbs that read and write other programs' files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use owls_parlour::engine::export::{self, Tags};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import::{self, Found};
use owls_parlour::{files, text};

use crate::args::Format;
use crate::conversation::each_game;

/// Prints every game in `file`, or none: half of a file's games would pass for all of them.
pub fn import(game: GameId, file: Option<&Path>, keep_going: bool) -> io::Result<ExitCode> {
    let source = match file.filter(|path| *path != "-") {
        None => files::read_stream(io::stdin())?.into(),
        Some(path) => files::read(path).map_err(io::Error::other)?,
    };
    let (mut games, mut status) = (String::new(), ExitCode::SUCCESS);
    let mut take = |found: Found| match found {
        Found::Game(moves, _) => games.extend([moves, "\n"]),
        Found::LeftOut(why) => complain("cli.left-out", why),
        Found::Damaged(why) => {
            status = ExitCode::FAILURE;
            complain("cli.damaged", why);
        }
    };
    import::read(&source, game, keep_going, &mut take).map_err(io::Error::other)?;
    io::stdout().write_all(games.as_bytes())?;
    Ok(status)
}

/// Writes a record for each line of standard input, and names each line that is no game.
pub fn export(game: GameId, format: Format) -> io::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    each_game(|line, moves| {
        let record = moves.and_then(|moves| match format {
            Format::Pgn => export::pgn(game, moves, &Tags::default(), &BTreeMap::new()),
            Format::Ggf => export::ggf(game, moves, &Tags::default()),
        });
        match record {
            Ok(record) => io::stdout().write_all(record.as_bytes())?,
            Err(cause) => {
                status = ExitCode::FAILURE;
                complain(
                    "cli.error",
                    &text::say("import.at-line", &[("line", &line), ("cause", &cause)]),
                );
            }
        }
        Ok(())
    })?;
    Ok(status)
}

/// Says `key` on standard error. If that is closed, the status is all that is left to give.
pub fn complain(key: &str, cause: &dyn Display) {
    let _ = io::stderr()
        .write_all((text::say(key, &[("cause", &cause.to_string())]) + "\n").as_bytes());
}

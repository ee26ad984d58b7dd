//! One game a line in, one line of JSON out.

use std::io::{self, BufRead, Read, Write};
use std::ops::ControlFlow::{self, Continue};
use std::process::ExitCode;

use owls_parlour::engine::test_sets::without_score;
use owls_parlour::text;
use serde_json::{Value, json};

/// The longest line that is served, without its ending.
const MAX_LINE: usize = 64 * 1024;

/// Answers each line of standard input. The status is a failure if any line was refused.
pub fn converse(mut answer: impl FnMut(&str) -> Result<Value, String>) -> io::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    each_game(|_, game| {
        let reply = game.and_then(&mut answer).unwrap_or_else(|cause| {
            status = ExitCode::FAILURE;
            json!({ "error": cause })
        });
        // Standard output is flushed at each line's end.
        writeln!(io::stdout(), "{reply}")
    })?;
    Ok(status)
}

/// Like [`each_line`], without the score on a line of a test set.
pub fn each_game(
    mut take: impl FnMut(usize, Result<&str, String>) -> io::Result<()>,
) -> io::Result<()> {
    let mut after_score = false;
    each_line(|number, line| {
        let scored = line.as_ref().ok().and_then(|line| without_score(line, after_score));
        after_score = scored.is_some();
        take(number, scored.map_or(line, Ok)).map(Continue)
    })
}

/// Gives `take` each line of standard input that is not blank, with its number, or its fault.
pub fn each_line(
    mut take: impl FnMut(usize, Result<&str, String>) -> io::Result<ControlFlow<()>>,
) -> io::Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let room = MAX_LINE + "\r\n".len();
    for number in 1.. {
        line.clear();
        if input.by_ref().take(room as u64).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let text = text_of(&line);
        if text != Ok("") && take(number, text)?.is_break() {
            break;
        }
        // Only now is the rest of a long line passed over, since it may never end.
        if line.len() == room && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}

/// The text of a line, without its byte order mark and the space round it.
fn text_of(line: &[u8]) -> Result<&str, String> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE {
        return Err(text::say("cli.long-line", &[("limit", &(MAX_LINE / 1024))]));
    }
    match str::from_utf8(line) {
        Ok(text) => Ok(text.trim_matches(|c: char| c == '\u{feff}' || c.is_whitespace())),
        Err(error) => Err(text::say("cli.not-utf8", &[("byte", &(error.valid_up_to() + 1))])),
    }
}

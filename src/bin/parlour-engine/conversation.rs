//! One game a line in, one line of JSON out.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use owls_parlour::text;
use serde_json::{Value, json};

/// The longest line that is served, without its ending.
const MAX_LINE: usize = 64 * 1024;

/// Answers each line of standard input. The status is a failure if any line was refused.
pub fn converse(mut answer: impl FnMut(&str) -> Result<Value, String>) -> io::Result<ExitCode> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let mut line = Vec::new();
    loop {
        line.clear();
        let room = MAX_LINE + "\r\n".len();
        if input.by_ref().take(room as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(status);
        }
        let reply = match game_in(&line) {
            Ok("") => continue,
            game => game.and_then(&mut answer),
        };
        let reply = reply.unwrap_or_else(|cause| {
            status = ExitCode::FAILURE;
            json!({ "error": cause })
        });
        writeln!(output, "{reply}")?;
        output.flush()?;
        // Only now is the rest of a long line passed over, since it may never end.
        if line.len() == room && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
    }
}

/// The text of a line, without its byte order mark and the space round it.
fn game_in(line: &[u8]) -> Result<&str, String> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE {
        return Err(text::say("cli.long-line", &[("limit", &(MAX_LINE / 1024))]));
    }
    match str::from_utf8(line) {
        Ok(game) => Ok(game.trim_matches(|c: char| c == '\u{feff}' || c.is_whitespace())),
        Err(error) => Err(text::say("cli.not-utf8", &[("byte", &(error.valid_up_to() + 1))])),
    }
}

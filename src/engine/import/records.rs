//! The forms that say exactly where a game starts and ends: links, boards and GGF records.

use super::ImportError;
use super::replay::Replay;
use crate::engine::game::{Game, Refusal, Side};
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::line::{Line, shorten};
use crate::text;

/// The game and the moves that a link names.
pub struct Link<'a> {
    /// `?pos=` is how Connect Four solvers link. A link with only `?moves=` could be any game.
    pub game: Option<&'a str>,
    pub moves: String,
}

/// What `link` holds, or nothing if it is just an address.
pub fn link(link: &str) -> Option<Link<'_>> {
    let link = link.trim_end_matches(['.', ',', '!', '?', '\'', '`', '*']);
    let value = |name: &str| {
        link.split(['?', '&', '#', ';']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    };
    let (game, moves) = match (value("game"), value("moves"), value("pos")) {
        (game, Some(moves), _) => (game, moves),
        (game, None, Some(moves)) => (game.or(Some(GameId::Four.id())), moves),
        (Some(game), None, None) if game.parse::<GameId>().is_ok() => (Some(game), ""),
        _ => return None,
    };
    Some(Link { game, moves: unescape(moves) })
}

fn unescape(value: &str) -> String {
    let value = value.replace('+', " ");
    let mut parts = value.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => plain.extend([byte.into()].into_iter().chain(part[2..].chars())),
            None => plain.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    plain
}

/// Refuses a piece of text that says it is of the game `found`, unless that is `wanted`.
pub fn expect_game(line: usize, found: &str, wanted: GameId) -> Result<(), ImportError> {
    let cause = match found.parse::<GameId>() {
        Ok(found) if found == wanted => return Ok(()),
        Ok(found) => text::say(
            "import.other-game",
            &[("found", &found.title()), ("wanted", &wanted.title())],
        ),
        Err(_) => text::say("import.unknown-game", &[("found", &shorten(found))]),
    };
    Err(ImportError::at_line(line, cause))
}

/// A Flip Discs board as Edax or GGF writes it: 64 cells and the side to move, with any spaces.
pub fn board(line: usize, written: &str) -> Result<AnyPosition, ImportError> {
    let misshapen = || ImportError::at_line(line, text::tr("import.board"));
    let plain = written.replace(' ', "").replace('*', "x").replace('.', "-");
    let (cells, side) = plain.split_at_checked(64).ok_or_else(misshapen)?;
    let side = match side {
        "x" | "b" | "black" | "dark" => 'x',
        "o" | "w" | "white" | "light" => 'o',
        _ => return Err(misshapen()),
    };
    match GameId::Flip.start().parse_setup(&format!("{cells} {side}")) {
        Some(Ok((position, _))) => Ok(position),
        Some(Err(cause)) => Err(ImportError::at_line(line, cause)),
        None => Err(misshapen()),
    }
}

/// A GGF record that starts on `line`: `GM[Othello]BO[8 ... *]B[F5//1.5]W[D6]`.
pub fn ggf(mut line: usize, record: &str) -> Result<Line<AnyPosition>, ImportError> {
    let mut replay = Replay::new(GameId::Flip.start());
    for property in record.split_inclusive(']') {
        let (before, value) = property.split_once('[').unwrap_or((property, ""));
        line += before.matches('\n').count();
        let name = before.trim_matches([' ', '\n', ';']);
        let plain = value.trim_end_matches(']').trim();
        match name {
            "gm" if !["othello", "reversi"].contains(&plain) => {
                expect_game(line, plain, GameId::Flip)?;
            }
            "bo" if replay.next_number() == 1 => {
                let cells = plain.strip_prefix('8').unwrap_or(plain).replace('\n', "");
                replay = Replay::new(board(line, &cells)?);
            }
            "b" | "w" => {
                let side = if name == "b" { Side::First } else { Side::Second };
                // An evaluation and a time may follow the move.
                let word = plain.split('/').next().unwrap_or_default().trim();
                ggf_move(&mut replay, side, word)
                    .map_err(|cause| replay.refuse(line, word, cause))?;
            }
            _ => {}
        }
        line += value.matches('\n').count();
    }
    Ok(replay.finish())
}

fn ggf_move(replay: &mut Replay, side: Side, word: &str) -> Result<(), Refusal> {
    if ["pa", "pass", "ps", "--"].contains(&word) {
        return replay.pass();
    }
    let position = replay.position();
    if position.mover() != side && !replay.is_over() {
        return Err(Refusal("import.wrong-side"));
    }
    replay.play(position.parse_move(word)?)
}

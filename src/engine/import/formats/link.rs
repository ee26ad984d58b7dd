//! Links to games: the browser build's own, and those of Connect Four solvers.

use super::named_game;
use crate::engine::games::GameId;
use crate::engine::import::ImportError;
use crate::engine::import::output::Output;
use crate::engine::import::replay::Replay;
use crate::engine::line::Line;

pub fn is_link(word: &str) -> bool {
    let has_key = || {
        let word = word.to_ascii_lowercase();
        ["pos=", "moves=", "game="].iter().any(|key| word.contains(key))
    };
    word.contains("://") || (word.contains('=') && has_key())
}

/// The game that `link` holds, or nothing if it is just an address.
pub fn read(link: &str, output: &mut Output) -> Option<Result<Replay, ImportError>> {
    let link = link.trim_end_matches(['.', ',', '!', '?', '\'', '`', '*']).to_ascii_lowercase();
    let value = |name: &str| {
        link.split(['?', '&', '#', ';']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    };
    // `?pos=` is how Connect Four solvers link. A link with only `?moves=` could be any game.
    let (game, moves) = match (value("game"), value("moves"), value("pos")) {
        (game, Some(moves), _) => (game, moves),
        (game, None, Some(moves)) => (game.or(Some(GameId::Four.id())), moves),
        (Some(game), None, None) if game.parse::<GameId>().is_ok() => (Some(game), ""),
        _ => return None,
    };
    let claim = game.map_or(Ok(()), |game| output.claim(named_game(game)?));
    Some(claim.and_then(|()| {
        let line = Line::parse(output.game.start(), &unescape(moves).replace(',', " "))?;
        let mut replay = Replay::new(line.positions()[0]);
        line.choices().for_each(|(.., mv)| replay.play(mv).expect("the moves of a line are legal"));
        Ok(replay)
    }))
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

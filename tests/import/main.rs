//! Games as people save and paste them.

mod detect;
mod encodings;
mod flip;
mod four;
mod isolate;
mod properties;
mod reference;
#[path = "../support/mod.rs"]
mod support;

use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import;

/// The games in `text` with " / " between them, or the message that refuses it.
fn read(game: GameId, text: impl AsRef<[u8]>) -> Result<String, String> {
    let games = import::read(game, text.as_ref()).map_err(|error| error.to_string())?;
    Ok(games.iter().map(ToString::to_string).collect::<Vec<_>>().join(" / "))
}

/// Checks that each of `texts` gives `games`, and that its game is recognised.
#[track_caller]
fn all_give(game: GameId, games: &str, texts: &[&str]) {
    let detected = |text: &str| import::detect(text.as_bytes()).map(|(game, _)| game);
    let misread: Vec<_> = texts
        .iter()
        .map(|&text| (text, read(game, text), detected(text)))
        .filter(|(_, result, found)| result.as_deref() != Ok(games) || *found != Ok(game))
        .collect();
    assert!(misread.is_empty(), "these should give {games}: {misread:#?}");
}

/// Checks that each text is refused with a message that starts as given.
#[track_caller]
fn all_refused(game: GameId, cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, start)| (text, start, read(game, text)))
        .filter(|(_, start, result)| !result.as_ref().is_err_and(|cause| cause.starts_with(start)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

//! Games as people save and paste them.

mod collections;
mod containers;
mod detect;
mod encodings;
mod export;
mod flip;
mod four;
mod isolate;
mod json;
mod keep_going;
mod pictures;
mod properties;
mod records;
mod reference;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod wthor;

use owls_parlour::engine::games::GameId;
use owls_parlour::engine::import::{self, Collection, Found};

/// Dark must pass after these moves, and then Light has e3 and f6.
const TO_A_PASS: &str = "d3c3b3b2f5a3a1c1";
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
const START: &str = "---------------------------OX------XO---------------------------";

/// The games in `text` with " / " between them, and what is said of the parts that are skipped.
fn parts(
    game: GameId,
    text: impl AsRef<[u8]>,
    keep_going: bool,
) -> Result<(String, Vec<String>), String> {
    let (mut games, mut skipped) = (Vec::new(), Vec::new());
    let mut take = |found: Found| match found {
        Found::Game(moves, _) => games.push(moves.to_owned()),
        Found::LeftOut(why) => skipped.push(format!("left out: {why}")),
        Found::Damaged(why) => skipped.push(format!("damaged: {why}")),
    };
    let read = import::read(&text.as_ref().to_vec().into(), game, keep_going, &mut take);
    read.map(|()| (games.join(" / "), skipped)).map_err(|error| error.to_string())
}

/// The games in `text`, or the message that refuses it.
fn read(game: GameId, text: impl AsRef<[u8]>) -> Result<String, String> {
    parts(game, text, false).map(|(games, _)| games)
}

/// What the window makes of `text`.
fn open(text: impl AsRef<[u8]>) -> Result<Collection, String> {
    import::open(&text.as_ref().to_vec().into(), None).map_err(String::from)
}

/// The game that the window finds in `text`, and its games as [`read`] gives them.
fn detect(text: impl AsRef<[u8]>) -> Result<(GameId, String), String> {
    let found = open(text)?;
    let games: Vec<_> = (0..found.len()).map(|at| found.entry(at).moves).collect();
    Ok((found.game(), games.join(" / ")))
}

/// The players, event, date and result of the first game in `text`, with "|" between them.
#[track_caller]
fn details(text: impl AsRef<[u8]>) -> String {
    let import::Entry { players: [first, second], event, date, result, .. } =
        open(text).unwrap().entry(0);
    [first, second, event, date, result].map(Option::unwrap_or_default).join("|")
}

/// Checks that `text` gives `games`, and one message that starts as given for each of `skipped`.
#[track_caller]
fn skips(game: GameId, text: impl AsRef<[u8]>, games: &str, skipped: &[&str]) {
    let keep_going = skipped.iter().any(|start| start.starts_with("damaged"));
    let (found, said) = parts(game, text, keep_going).unwrap();
    assert_eq!(found, games, "{said:#?}");
    let as_expected = said.iter().zip(skipped).all(|(said, start)| said.starts_with(start));
    assert!(as_expected && said.len() == skipped.len(), "{said:#?}");
}

/// Checks that each of `texts` gives `games`, and that its game is recognised.
#[track_caller]
fn all_give(game: GameId, games: &str, texts: &[&str]) {
    let detected = |text: &str| detect(text).map(|(game, _)| game);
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

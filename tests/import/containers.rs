//! A game in any container, among any ids, names, dates and scores, comes back or is refused.

use std::collections::BTreeMap;

use owls_parlour::engine::export::{Tags, ggf, pgn};
use owls_parlour::engine::games::GameId::{self, Flip, Four};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use crate::json::{connect_x, quest};
use crate::properties::{read_or_refused, scrap};
use crate::support::{any_game, line, random_line, seeded};
use crate::{detect, read, wthor};

/// What stands beside a game, much of it like moves.
#[derive(Clone, Debug)]
struct Facts {
    id: String,
    names: [String; 2],
    rating: String,
    date: String,
    score: String,
}

fn facts() -> impl Strategy<Value = Facts> {
    let name = "Fox|Hare|Ed|Abe|Dad|b2|Mole d7|Owl 44|Fox, Jr|O'Hare|\"Red\" Fox|f5|Hérisson|4";
    let date = "2026-03-04|4/3/2026|04\\.03\\.2026|20260304|1712345671|12 May 2026|46085";
    let score = "[0-2]|-?[1-9]|1[1-7]|3-1|1-0|33-31|0\\.5|12,5";
    let parts =
        ("[1-7]{1,9}|[0-9]{1,12}|[a-f][1-8][0-9a-f]{6}", [name, name], "[12][1-7]{3}", date, score);
    parts.prop_map(|(id, names, rating, date, score)| Facts { id, names, rating, date, score })
}

/// Games, each with its facts.
type Games = Vec<(String, Facts)>;

fn games(shortest: usize) -> impl Strategy<Value = (GameId, Games)> {
    let length = prop_oneof![shortest..12, 12..70_usize];
    (any_game(), vec((any::<u64>(), length, facts()), 1..5)).prop_map(|(game, games)| {
        let play = |(seed, length, facts)| (random_line(game, seed, length).to_string(), facts);
        (game, games.into_iter().map(play).collect())
    })
}

const LABELS: [&str; 7] = ["Moves", "id", "Black", "White", "rating", "date", "score"];

/// The columns of a table, in any order: the moves and some others.
fn columns() -> impl Strategy<Value = Vec<usize>> {
    let others =
        proptest::sample::subsequence((1..LABELS.len()).collect::<Vec<_>>(), 1..LABELS.len());
    others.prop_map(|others| [vec![0], others].concat()).prop_shuffle()
}

fn table(games: &Games, columns: &[usize], separator: u8, headed: bool) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    let rows =
        games.iter().map(|(moves, Facts { id, names: [first, second], rating, date, score })| {
            [moves, id, first, second, rating, date, score].map(String::as_str)
        });
    for row in headed.then_some(LABELS).into_iter().chain(rows) {
        writer.write_record(columns.iter().map(|&at| row[at])).unwrap();
    }
    writer.into_inner().unwrap()
}

const FORMATS: usize = 5;

fn records(game: GameId, games: &Games, format: usize) -> Vec<u8> {
    if (game, format) == (Flip, 4) {
        return wthor::base(&games.iter().map(|(moves, _)| &**moves).collect::<Vec<_>>());
    }
    let record = |(moves, Facts { id, names, rating, date, score }): &(String, Facts)| {
        let tags =
            Tags { players: names.clone(), date: Some(date.clone()), event: Some(id.clone()) };
        let plies: Vec<_> = line(game, moves).moves().iter().map(ToString::to_string).collect();
        let mut object = match (format, game) {
            (0, _) => return pgn(game, moves, &tags, &BTreeMap::new()).unwrap(),
            (1, _) => return ggf(game, moves, &tags).unwrap(),
            (2, Flip) => quest(&plies.iter().map(String::as_str).collect::<Vec<_>>()),
            (2, Four) => connect_x(moves),
            _ => json!({ "moves": moves }),
        };
        for (key, value) in [("id", id), ("p1", &names[0]), ("rating", rating), ("score", score)] {
            object[key] = json!(value);
        }
        format!("{object}\n")
    };
    games.iter().flat_map(|game| record(game).into_bytes()).collect()
}

fn joined(games: &Games) -> String {
    games.iter().map(|(moves, _)| &**moves).collect::<Vec<_>>().join(" / ")
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn records_give_their_games((game, games) in games(1), format in 0..FORMATS) {
        let file = records(game, &games, format);
        prop_assert_eq!(detect(&file), Ok((game, joined(&games))), "{}", file.escape_ascii());
    }

    #[test]
    fn a_table_with_a_header_gives_its_games(
        (game, games) in games(1), columns in columns(), separator in select(&b",;\t|"[..]),
    ) {
        let file = table(&games, &columns, separator, true);
        prop_assert_eq!(detect(&file), Ok((game, joined(&games))), "{}", file.escape_ascii());
    }

    /// Nothing tells a game of a move or two from a number or a name, so these have a few more.
    #[test]
    fn a_table_without_one_gives_its_games_or_is_refused(
        (game, games) in games(4), columns in columns(), separator in select(&b",;\t|"[..]),
    ) {
        let file = table(&games, &columns, separator, false);
        for found in [detect(&file), read(game, &file).map(|games| (game, games))].into_iter().flatten() {
            prop_assert_eq!(found, (game, joined(&games)), "{}", file.escape_ascii());
        }
    }

    #[test]
    fn a_damaged_container_never_panics(
        (game, games) in games(1), columns in columns(), format in 0..FORMATS + 2,
        edits in vec((any::<Index>(), 0..4_usize, scrap()), 1..4),
    ) {
        let mut file = match format {
            ..FORMATS => records(game, &games, format),
            _ => table(&games, &columns, b',', format == FORMATS),
        };
        for (at, cut, scrap) in edits {
            let at = at.index(file.len() + 1);
            file.splice(at..file.len().min(at + cut), scrap);
        }
        read_or_refused(game, &file);
    }
}

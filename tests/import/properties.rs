use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::line::Line;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{any_game, line, random_line, seeded};
use crate::{detect, parts, read};

const STYLES: usize = 6;

/// A game in one of the forms that it is written in.
fn export(game: GameId, played: &Line<AnyPosition>, style: usize) -> String {
    let moves: Vec<_> = played.choices().map(|(.., mv)| mv.to_string()).collect();
    let plies: Vec<_> = played.moves().iter().map(ToString::to_string).collect();
    let numbered = |per: usize, between| {
        let rows = plies.chunks(per).zip(1..).map(|(row, n)| format!("{n}. {}", row.join(" ")));
        rows.collect::<Vec<_>>().join(between)
    };
    match style {
        0 => played.to_string(),
        1 => format!("A friendly game\nMoves: {}", moves.join(", ").to_uppercase()),
        2 => numbered(2, "\n"),
        3 => numbered(1, " "),
        4 => format!("[Event \"Table b2\"]\n[Round \"4\"]\n\n{} *", numbered(2, " ")),
        _ => format!("https://owl.example/?game={game}&moves={played}").replace(' ', "+"),
    }
}

/// Scraps that mean something to one reader or another.
pub fn scrap() -> impl Strategy<Value = Vec<u8>> {
    const SCRAPS: &str = "(|)|{|}|[|]|\"|(;|;)|(;GM[Othello]|B[|BO[8|[FEN \"|\n|\n\n| |-|--|*|:|.|...|\
        1.|12|1-0|2026-|x|d|f5|4|pa|wins|game |#|$|%|%2|?pos=|?moves=|http://|é|×|\u{feff}|\0|\
        ,|;|\t|\\|{\"moves\":|[{|AB[|moves,id\n|+f5:|E+|8/8/8/8/8/8/8/p7|. . . X . . .\n|1234567\n|🔴|\
        xoxoxoxoxoxoxoxoxoxoxoxoxoxoxoxo";
    let scraps: Vec<_> = SCRAPS.split('|').map(|scrap| scrap.as_bytes().to_vec()).collect();
    prop_oneof![9 => select(scraps), 1 => vec(any::<u8>(), 1..3)]
}

/// Reading must end in legal games or in a message.
pub fn read_or_refused(game: GameId, bytes: &[u8]) {
    let legal = |(game, games): (GameId, String)| {
        games.split(" / ").for_each(|read| assert_eq!(line(game, read).to_string(), read));
    };
    let named = |keep_going| parts(game, bytes, keep_going).map(|(games, _)| (game, games));
    for result in [named(false), named(true), detect(bytes)] {
        result.map_or_else(|error| assert!(error.len() < 400, "{error}"), legal);
    }
}

fn joined(games: &[Line<AnyPosition>]) -> String {
    games.iter().map(ToString::to_string).collect::<Vec<_>>().join(" / ")
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn exported_games_come_back(
        game in any_game(), games in vec((any::<u64>(), 3..70_usize), 1..5), style in 0..STYLES,
    ) {
        let games: Vec<_> = games.iter().map(|&(seed, n)| random_line(game, seed, n)).collect();
        let texts: Vec<_> = games.iter().map(|played| export(game, played, style)).collect();
        let text = texts.join("\n\n");
        prop_assert_eq!(detect(&text), Ok((game, joined(&games))), "{}", text);
    }

    #[test]
    fn finished_games_come_back_at_any_width(
        game in any_game(), seeds in vec(any::<u64>(), 1..4), width in 9..90_usize,
    ) {
        let games: Vec<_> = seeds.iter().map(|&seed| random_line(game, seed, 99)).collect();
        let mut text = Vec::new();
        for played in &games {
            for row in played.to_string().as_bytes().chunks(width) {
                text.extend([row, b"\n"].concat());
            }
        }
        prop_assert_eq!(read(game, &text), Ok(joined(&games)), "{}", text.escape_ascii());
    }

    #[test]
    fn one_spoilt_move_never_shortens_a_game(
        game in any_game(), seed: u64, at: Index, letter in "[0-9a-z]", numbered: bool,
    ) {
        let played = random_line(game, seed, 12);
        let mut moves: Vec<_> = played.choices().map(|(.., mv)| mv.to_string()).collect();
        let (count, spoilt) = (moves.len(), 1 + at.index(moves.len() - 1));
        let place = at.index(997) % moves[spoilt].len();
        moves[spoilt].replace_range(place..=place, &letter);
        let rows = moves.chunks(2).zip(1..).map(|(row, n)| format!("{n}. {}\n", row.join(" ")));
        let text = if numbered { rows.collect() } else { moves.join(" ") };
        if let Ok(games) = read(game, &text) {
            let lengths: Vec<_> = games.split(" / ").map(|read| line(game, read).choices().count()).collect();
            prop_assert_eq!(lengths, [count], "{}", text);
        }
    }

    #[test]
    fn mutated_games_never_panic(
        game in any_game(), seed: u64, style in 0..STYLES,
        edits in vec((any::<Index>(), 0..4_usize, scrap()), 1..6),
    ) {
        let mut bytes = export(game, &random_line(game, seed, 14), style).into_bytes();
        for (at, cut, scrap) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), scrap);
        }
        read_or_refused(game, &bytes);
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn heaps_of_scraps_never_panic(game in any_game(), scraps in vec(scrap(), 0..14)) {
        read_or_refused(game, &scraps.concat());
    }
}

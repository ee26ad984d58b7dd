//! Many games at once.

use owls_parlour::engine::games::GameId::{Flip, Four};

use crate::support::random_line;
use crate::{open, read, skips};

#[test]
fn a_search_needs_every_word() {
    let text = "black,white,event,date,moves\nFox,Hérisson,Acorn Cup,2025-01-02,f5\n\
        Hare,Fox,Acorn Cup,2026-03-04,e6\nHare,Mole,,,d3";
    let games = open(text).unwrap();
    for (query, found) in [
        ("", &[0, 1, 2][..]),
        ("FOX", &[0, 1]),
        ("fox  2026 acorn", &[1]),
        ("HÉR", &[0]),
        ("owl", &[]),
    ] {
        assert_eq!(games.search(query), found, "{query}");
    }
    assert_eq!(games.entry(2).event, None);
}

#[test]
fn what_is_left_out_is_counted_and_the_first_are_named() {
    let links = "https://example.org/7\n".repeat(250);
    let games = open(format!("f5d6\n{links}")).unwrap();
    assert_eq!((games.len(), games.left_out_count(), games.left_out().len()), (1, 250, 100));
    assert!(games.left_out()[0].to_string().starts_with("line 2, this link has no moves"));
    assert!(open(links).unwrap_err().contains("line 1, this link has no moves"));
}

/// More rows than are read at a time, so that games lie across the cuts.
#[test]
fn long_lists_come_back_in_any_layout() {
    for game in [Flip, Four] {
        let games: Vec<_> = (0..4200).map(|seed| random_line(game, seed, 99).to_string()).collect();
        for (width, between) in [(999, "\n"), (999, "\n\n"), (10, "\n"), (10, "\n\n")] {
            let wrap = |game: &String| {
                game.as_bytes()
                    .chunks(width)
                    .flat_map(str::from_utf8)
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            let text = games.iter().map(wrap).collect::<Vec<_>>().join(between);
            assert!(read(game, text) == Ok(games.join(" / ")), "{game} {width} {between:?}");
        }
    }
    let text = "4453\n".repeat(5000) + "448\n" + &"4455\n".repeat(5000);
    let games = [["4453"; 5000], ["4455"; 5000]].concat().join(" / ");
    skips(Four, text, &games, &["damaged: line 5001, move 3,"]);
}

#[test]
fn the_first_error_ends_the_reading() {
    let cause = open("4\n".repeat(1 << 20) + "{").unwrap_err();
    assert_eq!(cause, "line 7, move 7, 4 is into a full column");
}

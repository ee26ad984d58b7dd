use owls_parlour::engine::games::GameId::{Flip, Four};
use owls_parlour::engine::import::{self, Entry, Source};

use crate::{TO_A_PASS, WIPE_OUT, detect, read, skips};

/// A base of 2026 in which player 1 has Black against player 0, and wins 40-24, in tournament 1.
pub fn base(games: &[&str]) -> Vec<u8> {
    let count = (games.len() as u32).to_le_bytes();
    let mut bytes = [[20, 26, 3, 4], count, [0, 0, 0xea, 7], [8, 0, 22, 0]].concat();
    for game in games {
        let end = bytes.len() + 68;
        bytes.extend([1, 0, 1, 0, 0, 0, 40, 38]);
        bytes.extend(game.as_bytes().chunks(2).map(|mv| (mv[1] - b'0') * 10 + mv[0] - b'a' + 1));
        bytes.resize(end, 0);
    }
    bytes
}

fn list(names: &[&[u8]], width: usize) -> Vec<u8> {
    let mut bytes = [[20, 26, 3, 4], [0; 4], [names.len() as u8, 0, 0, 0], [0; 4]].concat();
    bytes.extend(names.iter().flat_map(|name| name.iter().copied().chain([0; 26]).take(width)));
    bytes
}

#[test]
fn games_come_with_the_names_beside_them() {
    let with_pass = format!("{TO_A_PASS}e3");
    let bytes = base(&[&with_pass, WIPE_OUT]);
    assert_eq!(bytes[16 + 8 + 4], 56, "f5");
    let players = Some(list(&[b"H\xe9risson", b"Fox"], 20));
    let source = Source { bytes, players, events: Some(list(&[b"?", b"Acorn Cup"], 26)) };
    let games = import::open(&source, None).unwrap();
    let text = |text: &str| Some(text.to_owned());
    let (players, event) = ([text("Fox"), text("Hérisson")], text("Acorn Cup"));
    let first =
        Entry { moves: with_pass, players, event, date: text("2026"), result: text("40-24") };
    assert_eq!(
        games.entry(1),
        Entry { moves: WIPE_OUT.into(), result: text("64-0"), ..first.clone() }
    );
    assert_eq!((games.len(), games.entry(0)), (2, first));
}

#[test]
fn a_header_with_no_date_or_size_is_read() {
    let mut bytes = base(&["f5d6"]);
    bytes[..4].fill(0);
    bytes[12] = 0;
    assert_eq!(detect(bytes), Ok((Flip, "f5d6".to_owned())));
}

#[test]
fn damage_is_named() {
    let whole = base(&["f5d6", "f5f6"]);
    let changed = |at: usize, byte| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    for (bytes, start) in [
        (whole[..100].to_vec(), "this WTHOR file was cut short: it should have 2 games, and has 1"),
        (whole[..9].to_vec(), "this WTHOR file was cut short before"),
        (changed(7, 255), "this WTHOR file was cut short"),
        (changed(4, 1), "this WTHOR file is damaged"),
        (changed(12, 10), "this game is on a board of size 10"),
        (changed(16 + 68 + 9, 88), "game 2, move 2, h8 flips nothing"),
        (changed(16 + 8, 0), "game 1, move 1, 0 is not a square"),
        (list(&[b"Fox"], 20), "this is a WTHOR list of names"),
    ] {
        let cause = detect(bytes).unwrap_err();
        assert!(cause.starts_with(start), "{cause}");
    }
    assert!(read(Four, &whole).unwrap_err().starts_with("this is a game of Flip Discs"));
    skips(Flip, &whole[..100], "f5d6", &["damaged: this WTHOR file was cut short"]);
    skips(Flip, base(&["", "f5"]), "f5", &["left out: game 1, this game has no moves"]);
}

use owls_parlour::engine::games::GameId::{Flip, Four, Isolate};
use owls_parlour::engine::import::{self, MAX_BYTES, MAX_GAMES};

use crate::{TO_A_PASS, details, read};

/// `text` as different programs save it.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let mut forms = Vec::new();
    for ending in ["\n", "\r\n", "\r", "\n\n", " \t\r\n \r\n"] {
        let text = text.replace('\n', ending);
        forms.push(text.chars().map(|letter| u8::try_from(letter).unwrap()).collect());
        forms.push(text.replace(' ', "\u{a0}").into_bytes());
        for text in [format!("\u{feff}{text}"), text] {
            forms.extend([utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)]);
            forms.push(text.into_bytes());
        }
    }
    forms
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_games() {
    for (game, text, games) in [
        (Flip, "Zoë vs Müller\nf5 d6 c3\nd3 c4\nReturn match\nf5f6\n", "f5d6c3d3c4 / f5f6"),
        (Flip, "[Black \"Zoë\"]\n1. f5 d6\n2. c3 *\n", "f5d6c3"),
        (Flip, "(;GM[Othello]PB[Zoë]\nB[f5]\nW[d6];)\n", "f5d6"),
        (Four, "Zoë vs Müller\n1. 4 4\n2. 5 3\n", "4453"),
        (Four, "Zoë vs Müller\n4453\n121212\n", "4453 / 121212"),
        (Isolate, "Zoë vs Müller\nd2×d6 c6×d3\ne3×b5\n", "d2xd6 c6xd3 e3xb5"),
    ] {
        for form in saved_forms(text) {
            assert_eq!(read(game, &form).as_deref(), Ok(games), "{}", form.escape_ascii());
        }
    }
}

#[test]
fn lines_are_counted_as_an_editor_does() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = ["Title", "", "f5 {a", "b} d6", "h8"].join(ending);
        assert_eq!(read(Flip, text).unwrap_err(), "line 5, move 3, h8 flips nothing");
    }
}

#[test]
fn damaged_and_binary_files_are_refused() {
    assert!(read(Four, b"\xff\xfe4\x004\x005").unwrap_err().contains("cut short"));
    assert!(read(Four, b"\xff\xfe4\x00\x00\xd85\x00").unwrap_err().contains("move 2"));
    assert!(read(Four, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().contains("not a text file"));
    assert!(read(Four, b"PK\x03\x04\x14\0").unwrap_err().contains("save the sheet as CSV"));
}

#[test]
fn input_over_the_limits_is_refused() {
    assert!(read(Flip, vec![0; MAX_BYTES + 1]).unwrap_err().contains("64 MiB"));
    let crowd = "-\n".repeat(MAX_GAMES) + "4453";
    assert!(
        import::open(&crowd.into_bytes().into(), Some(Four))
            .unwrap_err()
            .to_string()
            .contains("too many")
    );
}

#[test]
fn names_in_older_encodings() {
    for (encoding, name) in [
        (encoding_rs::SHIFT_JIS, "ふくろうの先生"),
        (encoding_rs::WINDOWS_1251, "Мудрая сова и лиса"),
        (encoding_rs::WINDOWS_1252, "Hérisson à l'école"),
    ] {
        let text = format!("[Black \"{name}\"]\r\n1. f5 d6 *");
        assert_eq!(details(encoding.encode(&text).0), format!("{name}||||"));
    }
    let text = format!("棋譜\r\n{TO_A_PASS} パス e3\r\n");
    assert_eq!(read(Flip, encoding_rs::SHIFT_JIS.encode(&text).0), Ok(format!("{TO_A_PASS}e3")));
}
